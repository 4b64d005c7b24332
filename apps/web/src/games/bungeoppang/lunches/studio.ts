import { language } from '../../../language/language.ts';
import { notice } from '../../../office/departments/fittings.ts';
import type { Picture } from '../../../stage/kit/signs.ts';
import { cycle, range, SIDES, scatter } from '../../../stage/maths.ts';
import { PALETTE } from '../../../stage/palette.ts';
import { hotMouldTwist } from '../mechanics/hot-mould.tsx';
import { createLunchClient } from './lunch-client.tsx';

const SIGN = { en: 'This is not a fish', ko: '이것은 붕어가 아니다', pt: 'Isto não é um peixe' }[language];
const INKS = ['#ff5fa2', '#1fc4e6', PALETTE.yellow] as const;

const bunting: Picture = (painter, height) => {
  painter.rect(painter.gradient([0, 0, 0, height], '#8fd4ee', '#ffe6e0'), [0, 0, 100, height]);
  for (const puff of range(7)) painter.dot(PALETTE.white, puff * 17, height + scatter(puff, -4, 6), 15);
  for (const flag of range(8)) painter.shape(cycle(INKS, flag), `M${flag * 12.5 + 1} ${height * 0.48}h10l-5 10z`);
};

const stillLife: Picture = (painter, height) => {
  notice('#fdf2d2')(painter, height);
  painter.shape('#f5ac3c', 'M14 34q24-30 54-4l18-14v36L68 38q-30 26-54-4z');
  painter.dot(PALETTE.ink, 28, 31, 3);
  painter.text(PALETTE.ink, SIGN, 50, height - 11, 12, 92);
};

export const client = createLunchClient({
  department: 'studio',
  twist: hotMouldTwist,
  uniform: { hat: 'artist', shirts: [PALETTE.white, '#ffd0dc', '#bfe8e0'] },
  setting: {
    wall: ['#ffd9d0', '#f4b8b0'],
    wainscot: ['#f09a98', '#c46a78'],
    windowFrame: PALETTE.white,
    view: bunting,
    counter: ['#fff1ea', '#f0cfc4'],
    furnish(kit) {
      for (const [pot, ink] of INKS.entries()) {
        kit.group({ at: [-6.7 + pot * 0.85, 2.05, 1.2], pitch: 0.3 }, () => {
          kit.cylinder(0.38, 0.8, ink);
          kit.limb([0, 0.7, 0], [0.25 * (pot - 1), 1.5, 0], 0.05, PALETTE.wood);
          kit.ball(0.11, ink, { at: [0.28 * (pot - 1), 1.6, 0], scale: [1, 1.7, 1] });
        });
      }
      for (const side of SIDES) kit.limb([6.1 + side * 0.9, 1, 0.8], [6.1 + side * 0.2, 4.2, 0.8], 0.06, PALETTE.wood);
      kit.sign([2.2, 1.65], stillLife, { at: [6.1, 3.1, 1], roll: -0.04 });
    },
  },
});
