import { language } from '../../../language/language.ts';
import { notice } from '../../../office/departments/fittings.ts';
import { skyline } from '../../../office/pictures.ts';
import { SIDES } from '../../../stage/maths.ts';
import { PALETTE } from '../../../stage/palette.ts';
import { tastingTwist } from '../mechanics/tasting.tsx';
import { createLunchClient } from './lunch-client.tsx';

const SIGN = { en: ['Poisson', 'à la red bean'], ko: ['푸아송', '아 라 단팥'], pt: ['Poisson', 'à la feijão'] }[
  language
];
const GOLD = '#e6b450';

export const client = createLunchClient({
  department: 'boardroom',
  twist: tastingTwist,
  uniform: { hat: 'tycoon', shirts: ['#3d4166', '#596188', '#5a3a4a'] },
  setting: {
    wall: ['#7a4a3c', '#5e362e'],
    wainscot: ['#8a4636', '#4e2428'],
    windowFrame: GOLD,
    view: skyline({ zenith: '#8a5ab0', horizon: '#ffc27a', far: '#d0809a', near: '#8a4a86', windows: '#ffe2a0' }),
    counter: ['#b8744a', '#86482e'],
    furnish(kit) {
      kit.group({ at: [-5.8, 1.75, 1.2], pitch: 0.15 }, () => {
        kit.cylinder(0.4, 0.9, GOLD, { top: 0.07 });
        for (const side of [...SIDES, 0]) {
          kit.limb([0, 0.8, 0], [side * 0.65, 1.05, 0], 0.06, GOLD);
          kit.cylinder(0.09, 0.6, PALETTE.paper, { at: [side * 0.65, 1.05, 0] });
          kit.ball(0.09, '#ffe066', { at: [side * 0.65, 1.8, 0], scale: [1, 1.7, 1], glow: true });
        }
      });
      kit.box([2.2, 1.45, 0.1], GOLD, { at: [6.1, 2.35, 0.9], even: true });
      kit.sign([1.95, 1.2], notice('#3a2438', ...SIGN.map((line) => [line, 17, '#ffe9b8'] as const)), {
        at: [6.1, 3.07, 0.97],
      });
    },
  },
});
