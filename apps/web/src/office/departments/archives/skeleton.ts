import type { Kit } from '../../../stage/kit/kit.ts';
import { PI, range, SIDES } from '../../../stage/maths.ts';
import { PALETTE } from '../../../stage/palette.ts';
import { COLOURS } from './colours.ts';
import { cobweb } from './props.ts';

const { bone, oxblood } = COLOURS;
const TELEPHONE = '#3c3a55';

/** He rang the help desk some time ago, and will not lose his place in the queue. */
export function skeletonOnHold(kit: Kit): void {
  armchair(kit);
  kit.group({ at: [0, 0.42, 0], even: true }, () => {
    kit.limb([0, 0, -0.05], [0, 0.45, -0.08], 0.04, bone);
    for (const rib of range(3))
      kit.hoop(0.13 + rib * 0.02, 0.028, bone, { at: [0, 0.15 + rib * 0.1, 0], pitch: PI / 2, scale: [1, 0.75, 1] });
    kit.box([0.07, 0.26, 0.02], COLOURS.leather, { at: [0, 0.14, 0.15], bevel: 0 });
    for (const side of SIDES) {
      kit.limb([side * 0.09, 0.03, 0], [side * 0.14, 0.05, 0.36], 0.04, bone);
      kit.limb([side * 0.14, 0.05, 0.36], [side * 0.13, -0.33, 0.4], 0.035, bone);
      kit.ball(0.09, COLOURS.darkWalnut, { at: [side * 0.13, -0.36, 0.44], scale: [0.9, 0.6, 1.4] });
      kit.limb([side * 0.18, 0.38, 0], [side * 0.34, 0.2, 0.12], 0.033, bone);
    }
    kit.limb([-0.34, 0.2, 0.12], [-0.34, 0.24, 0.34], 0.033, bone);
    kit.limb([0.34, 0.2, 0.12], [0.36, 0.6, 0.08], 0.033, bone);
    kit.group({ at: [0, 0.74, 0], roll: -0.2, pitch: -0.4 }, () => skull(kit));
  });
  kit.group({ at: [-0.46, 1.02, -0.22] }, () => cobweb(kit, 0.4));
}

function armchair(kit: Kit): void {
  kit.box([0.8, 0.4, 0.72], oxblood, { bevel: 0.08 });
  kit.box([0.86, 1, 0.2], oxblood, { at: [0, 0, -0.34], bevel: 0.09 });
  for (const side of SIDES) kit.box([0.16, 0.58, 0.7], oxblood, { at: [side * 0.39, 0, 0], bevel: 0.07 });
}

function skull(kit: Kit): void {
  kit.ball(0.27, bone, { scale: [1.05, 0.95, 1], sides: 12 });
  kit.box([0.28, 0.16, 0.22], bone, { at: [0, -0.33, 0.1] });
  for (const side of SIDES) kit.disc(0.075, PALETTE.ink, { at: [side * 0.11, -0.02, 0.255], yaw: side * 0.35 });
  kit.disc(0.028, PALETTE.ink, { at: [0, -0.12, 0.25] });
  for (const tooth of [-0.06, 0, 0.06]) kit.panel([0.016, 0.09], PALETTE.ink, { at: [tooth, -0.26, 0.215] });
  kit.limb([0.35, 0.12, 0.04], [0.32, -0.24, 0.16], 0.045, TELEPHONE);
  kit.ball(0.1, TELEPHONE, { at: [0.3, 0.12, 0.04] });
  kit.ball(0.1, TELEPHONE, { at: [0.26, -0.26, 0.17] });
}
