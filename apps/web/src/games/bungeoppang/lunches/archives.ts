import { language } from '../../../language/language.ts';
import { notice } from '../../../office/departments/fittings.ts';
import type { Picture } from '../../../stage/kit/signs.ts';
import { cycle, PI, range, scatter } from '../../../stage/maths.ts';
import { PALETTE } from '../../../stage/palette.ts';
import { whispersTwist } from '../mechanics/whispers.tsx';
import { createLunchClient } from './lunch-client.tsx';

const SIGN = { en: ['CHEW', 'QUIETLY'], ko: ['조용히', '씹으세요'], pt: ['MASTIGUE', 'BAIXO'] }[language];
const SPINES = ['#b5654a', '#d9b36a', '#5f8f78', '#8a6a52', '#c98f5a'] as const;

/** There are no windows down here, only more shelves. */
const shelves: Picture = (painter, height) => {
  painter.rect('#2f3a34', [0, 0, 100, height]);
  for (const shelf of range(3)) {
    const foot = ((shelf + 1) * height) / 3;
    for (const file of range(10)) {
      const tall = scatter(shelf * 10 + file, 15, 20);
      painter.rect(
        cycle(SPINES, Math.floor(scatter(shelf + file * 3, 0, 5))),
        [file * 10 + 0.5, foot - 3 - tall, 9, tall],
        1,
      );
      painter.rect('#f3e6c4', [file * 10 + 2.5, foot - tall, 5, 4]);
    }
    painter.rect('#7a5236', [0, foot - 3, 100, 3]);
  }
};

export const client = createLunchClient({
  department: 'archives',
  twist: whispersTwist,
  uniform: { hat: 'detective', shirts: ['#c39a62', '#7a9a80', '#a8694a'] },
  setting: {
    wall: ['#8a9a7c', '#6a7c64'],
    wainscot: ['#5f8068', '#38503f'],
    windowFrame: '#8a5e3e',
    view: shelves,
    counter: ['#c9a070', '#966a44'],
    furnish(kit) {
      kit.group({ at: [-5.8, 2.1, 1.2], pitch: 0.2 }, () => {
        kit.cylinder(0.42, 0.12, '#d9b04a');
        kit.cylinder(0.06, 1.1, '#d9b04a');
        kit.ball(0.3, '#fff3b0', { at: [0, 1.02, 0.1], scale: [2, 0.6, 1], glow: true });
        kit.ball(0.5, '#2fa068', { at: [0, 1.05, 0.1], cut: PI / 2, scale: [1.7, 0.9, 0.9], even: true });
      });
      kit.box([2, 2.9, 0.5], '#8f9c94', { at: [6.1, 1.2, 0.8], even: true });
      kit.sign([1.5, 0.9], notice('#f3e6c4', ...SIGN.map((line) => [line, 21, '#7a3524'] as const)), {
        at: [6.1, 3.3, 1.08],
        roll: 0.04,
      });
      kit.box([0.6, 0.1, 0.1], PALETTE.steel, { at: [6.1, 2.5, 1.1] });
    },
  },
});
