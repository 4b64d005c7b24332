import type { Kit } from '../../stage/kit/kit.ts';
import type { Vec2 } from '../../stage/maths.ts';
import { PI, range, SIDES } from '../../stage/maths.ts';
import { mix, PALETTE } from '../../stage/palette.ts';

export const HEAD_RADIUS = 0.38;
const MOUTH = '#6d2434';

export type Mood = keyof typeof MOODS;

export interface FacePlan {
  readonly skin: string;
  readonly hair: string;
  /** Without one, the face has no brows or mouth, so that `expression` can add several to switch between. */
  readonly mood?: Mood;
  readonly glasses?: boolean;
}

const MOODS = {
  determined: { browTilt: 0.24, browHeight: 0.38, mouth: openSmile },
  reckless: { browTilt: 0.62, browHeight: 0.27, mouth: toothyGrin },
  content: { browTilt: -0.08, browHeight: 0.4, mouth: (kit: Kit) => lips(kit, -0.035) },
  worried: { browTilt: -0.45, browHeight: 0.4, mouth: (kit: Kit) => kit.disc(0.045, MOUTH, { at: [0, 0, 0.006] }) },
  cross: { browTilt: 0.55, browHeight: 0.28, mouth: (kit: Kit) => lips(kit, 0.04) },
  delighted: { browTilt: -0.15, browHeight: 0.47, mouth: openSmile },
} as const;

/** Builds on the head's surface, `across` and `up` radians from the middle of the face. */
export function onFace(kit: Kit, across: number, up: number, build: () => void): void {
  kit.group({ yaw: across, pitch: -up, ink: 0, even: true }, () => kit.group({ at: [0, 0, HEAD_RADIUS] }, build));
}

/** A bald head with its features, centred on the origin. */
export function face(kit: Kit<'eyes'>, { skin, hair, mood, glasses }: FacePlan): void {
  const [eyeSize, pupilSize] = mood === 'reckless' ? [0.115, 0.036] : [0.095, 0.056];
  kit.ball(HEAD_RADIUS, skin, { even: true });

  kit.part('eyes', [0, 0, HEAD_RADIUS], () => {
    for (const side of SIDES) {
      onFace(kit, side * 0.37, 0.02, () => {
        kit.ball(eyeSize, PALETTE.white, {
          pitch: PI / 2,
          cut: PI / 2,
          at: [0, 0, -0.014],
          scale: [1, 0.35, 1.15],
          glow: true,
          sides: 10,
        });
        kit.disc(pupilSize, PALETTE.ink, { at: [-side * 0.008, -0.008, 0.03], scale: [1, 1.3, 1], glow: true });
      });
    }
  });

  for (const side of SIDES) {
    kit.ball(0.075, skin, { at: [side * 0.375, -0.04, 0], sides: 6 });
    onFace(kit, side * 0.7, -0.25, () =>
      kit.disc(0.06, mix(skin, PALETTE.red, 0.28), { at: [0, 0, 0.002], scale: [1.1, 0.75, 1] }),
    );
    if (glasses) onFace(kit, side * 0.37, 0.02, () => kit.ring(0.118, 0.15, PALETTE.ink, { at: [0, 0, 0.035] }));
  }
  onFace(kit, 0, -0.16, () => kit.ball(0.05, mix(skin, PALETTE.red, 0.2), { scale: [1.15, 0.9, 1], sides: 6 }));
  if (mood) expression(kit, mood, hair);
}

/** Brows and a mouth. */
export function expression(kit: Kit, mood: Mood, hair: string, browWidth = 0.06): void {
  const { browTilt, browHeight, mouth } = MOODS[mood];
  for (const side of SIDES) {
    onFace(kit, side * 0.36, browHeight, () =>
      kit.stroke(
        [
          [-0.075, 0],
          [0.075, 0],
        ],
        browWidth,
        mix(hair, PALETTE.ink, 0.7),
        { at: [0, 0, 0.04], roll: side * browTilt },
      ),
    );
  }
  onFace(kit, 0, -0.42, () => mouth(kit));
}

function lips(kit: Kit, arch: number): void {
  const line = range(5).map((point): Vec2 => [(point - 2) * 0.04, arch * (0.5 - (point - 2) ** 2 / 4)]);
  kit.stroke(line, 0.026, MOUTH, { at: [0, 0, 0.008] });
}

function openSmile(kit: Kit): void {
  kit.disc(0.115, MOUTH, { at: [0, 0.03, 0.006], arc: PI, roll: PI });
  kit.disc(0.09, PALETTE.white, { at: [0, 0.025, 0.012], arc: PI, roll: PI, scale: [1, 0.45, 1], glow: true });
}

function toothyGrin(kit: Kit): void {
  kit.group({ at: [0, 0.04, 0.008], roll: PI + 0.14, scale: [1, 0.8, 1] }, () => {
    kit.disc(0.185, MOUTH, { arc: PI });
    kit.disc(0.15, PALETTE.white, { at: [0, 0.016, 0.006], arc: PI, scale: [1, 0.8, 1], glow: true });
  });
}
