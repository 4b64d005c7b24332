// A look, drawn flat on the icons' grid of 48, so that a board shows it without the stage.
import { type AnyLook, type Look, type Outfit, readLook } from '@out-of-order/protocol';
import type { JSX } from 'preact';
import { CLOTH, HAIR_COLOURS, SHIRTS, SKIN_COLOURS } from '../../office/looks/colours.ts';
import { PALETTE } from '../../stage/palette.ts';

/** A path and its fill. Without one it is a line. */
type Shape = readonly [path: string, fill?: string];

const { ink, paper, white, yellow, blue, teal } = PALETTE;
const circle = (x: number, y: number, radius: number): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;
const mirrored = (draw: (side: number) => string): string => draw(-1) + draw(1);
const DOME = 'M11 23a13 14 0 0 1 26 0z';

const HATS: Readonly<Record<Outfit, readonly Shape[]>> = {
  overalls: [
    [DOME, yellow],
    ['M12 23q12-6 24 0q-12 2-24 0z', PALETTE.amber],
    [circle(24, 14.5, 2.2), blue],
  ],
  postie: [
    ['M12 21v-4h24v4z', CLOTH.postRed],
    ['M12 17l-3-7q15-5 30 0l-3 7z', CLOTH.navy],
    ['M12 21q12 6 24 0z', ink],
    ['M21 11h6v4h-6z', yellow],
  ],
  beanie: [
    [circle(24, 7.5, 3.5), paper],
    [DOME, teal],
    ['M10 23v-5q14-4 28 0v5q-14-4-28 0z', paper],
  ],
  baker: [['M13 22v-7a6 6 0 0 1 3-10a9 6 0 0 1 16 0a6 6 0 0 1 3 10v7q-11-3-22 0z', white], ['M13 17q11-3 22 0']],
  headset: [
    ['M9 28a15 16 0 0 1 30 0h-3a12 13 0 0 0-24 0z', paper],
    [mirrored((side) => circle(24 + side * 13.5, 29, 4)), blue],
    ['M11 33q1 5 7 5'],
  ],
  artist: [['M26 10l1-4'], ['M9 19q2-11 18-9q15 2 13 11q-15-5-31-2z', CLOTH.postRed]],
  'hard-hat': [
    [DOME, white],
    ['M8 23q16-5 32 0q-16 2-32 0z', white],
    [circle(24, 15, 3.6), '#fff08a'],
  ],
  detective: [
    ['M13 20l3-12q8 3 16 0l3 12z', CLOTH.tweed],
    ['M14 16h20l1 4H13z', PALETTE.coffee],
    ['M5 22q19-6 38 0q-19 3-38 0z', CLOTH.tweed],
  ],
  party: [['M18 17L28 4l4 15q-7-4-14-2z', CLOTH.pink], ['M22 12l8 2'], [circle(28, 5, 2.5), yellow]],
  astronaut: [
    [`${circle(24, 27, 18)}M11 29a13 12.5 0 1 1 26 0a13 12.5 0 1 1-26 0`, white],
    ['M20 11h8v3h-8z', blue],
  ],
  wizard: [
    ['M13 20L23 3l10 3-6 2 8 12z', CLOTH.navy],
    ['M4 22q20-6 40 0q-20 3-40 0z', CLOTH.navy],
    ['M24 10l3 4-3 4-3-4z', yellow],
  ],
  fish: [
    ['M32 14l9-6-2 7 3 6-10-3', CLOTH.crust],
    ['M8 16q3-9 14-9q9 0 12 8q-3 7-12 7q-11 0-14-6z', CLOTH.crust],
    ['M14 13.500v.1M19 11q3 4 0 7M24 11q3 4 0 7'],
  ],
  tycoon: [
    ['M15 19L13 4h22l-2 15z', CLOTH.charcoal],
    ['M14.500 14h19l-.5 4H15z', yellow],
    ['M7 21q17-6 34 0q-17 2-34 0z', CLOTH.charcoal],
  ],
  crown: [
    ['M15 19L12 6l7 5 5-7 5 7 7-5-3 13q-9-3-18 0z', yellow],
    [circle(24, 13.5, 1.8), blue],
  ],
};

/** What shows behind the head. */
const LOCKS: Partial<Record<Look['hair'], string>> = {
  ponytail: 'M33 22q11-2 10 14q-8 0-10-8z',
  bob: 'M8 38V28a16 15 0 0 1 32 0v10q-16 4-32 0z',
  long: 'M7 48l1-20a16 15 0 0 1 32 0l1 20z',
  pigtails: mirrored(
    (side) => `M${24 + side * 10} 23q${side * 11} -1 ${side * 10} 14q${-side * 8} 0 ${-side * 10} -8z`,
  ),
  curls: mirrored(
    (side) =>
      circle(24 + side * 12, 35, 4.5) +
      circle(24 + side * 14, 28, 5) +
      circle(24 + side * 11, 20, 5) +
      circle(24 + side * 4, 16, 5),
  ),
};

const GRIN: Shape = ['M19.500 34h9a4.500 4.500 0 0 1-9 0z', white];
const SMILE: Shape = ['M20.500 35q3.500 3 7 0'];
const EYES: Shape = [mirrored((side) => circle(24 + side * 5, 29.5, 1.2)), ink];

function featuresOf(face: Look['face'], hair: string): readonly Shape[] {
  const faces: Readonly<Record<Look['face'], readonly Shape[]>> = {
    determined: [EYES, ['M16.500 25l5 1.300M31.500 25l-5 1.300'], GRIN],
    delighted: [['M16.500 30q2.500-4 5 0M26.500 30q2.500-4 5 0'], GRIN],
    content: [EYES, SMILE],
    worried: [EYES, ['M16.500 26.500l4.500-1.500M31.500 26.500L27 25'], [circle(24, 36, 1.8), white]],
    glasses: [[mirrored((side) => circle(24 + side * 5, 29.5, 4)), white], EYES, SMILE],
    moustache: [EYES, ['M24 33q5-2 8 3q-5 2-8-1q-3 3-8 1q3-5 8-3z', hair]],
  };
  return faces[face];
}

export function Portrait({
  look: stored,
  isBareheaded,
}: {
  look: AnyLook | undefined;
  isBareheaded: boolean;
}): JSX.Element {
  const look = readLook(stored);
  const hair = HAIR_COLOURS[look.hairColour];
  const locks = LOCKS[look.hair];
  const shapes: readonly Shape[] = [
    ...(locks ? [[locks, hair] as const] : []),
    ['M9 50q1-10 15-10t15 10z', look.outfit === 'overalls' ? blue : SHIRTS[look.outfit]],
    [circle(24, 28.5, 12.5), SKIN_COLOURS[look.skin]],
    ...(look.hair === 'bald' ? [] : [['M11.500 29a12.500 14 0 0 1 25 0q-2-6-8-7q-6 3-13 1q-3 2-4 6z', hair] as const]),
    ...featuresOf(look.face, hair),
    ...(isBareheaded ? [] : HATS[look.outfit]),
  ];
  return (
    <svg
      viewBox="0 0 48 48"
      aria-hidden="true"
      stroke={ink}
      stroke-width="1.500"
      stroke-linejoin="round"
      stroke-linecap="round"
    >
      {shapes.map(([path, fill = 'none']) => (
        <path key={path} d={path} fill={fill} />
      ))}
    </svg>
  );
}
