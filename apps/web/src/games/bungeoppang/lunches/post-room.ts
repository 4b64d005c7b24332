import { language } from '../../../language/language.ts';
import { notice } from '../../../office/departments/fittings.ts';
import type { Picture } from '../../../stage/kit/signs.ts';
import { range, scatter } from '../../../stage/maths.ts';
import { PALETTE } from '../../../stage/palette.ts';
import { pigeonsTwist } from '../mechanics/pigeons.tsx';
import { createLunchClient } from './lunch-client.tsx';

const SIGN = { en: ['DO NOT', 'POST LUNCH'], ko: ['도시락', '발송 금지'], pt: ['NÃO POSTE', 'O ALMOÇO'] }[language];

/** The street, at ground level. */
const street: Picture = (painter, height) => {
  painter.rect(painter.gradient([0, 0, 0, height], '#9bd8ee', '#e6f6e4'), [0, 0, 100, height]);
  for (const tree of range(3)) {
    const [x, y] = [tree * 36 + 14, height * scatter(tree, 0.42, 0.58)];
    painter.rect(PALETTE.walnut, [x - 2, y, 4, height]);
    for (const side of [-1, 0, 1])
      painter.dot(side === 0 ? '#7cc088' : PALETTE.leaf, x + side * 8, y + Math.abs(side) * 6, 12);
  }
  painter.rect('#8fc79a', [0, height - 10, 100, 10]);
};

export const client = createLunchClient({
  department: 'post-room',
  twist: pigeonsTwist,
  uniform: { hat: 'postie', shirts: ['#8fc4ea', '#e9806a', '#e8c9a0'] },
  setting: {
    wall: ['#f3dcb4', '#e6c49a'],
    wainscot: ['#c9764e', '#8f4c38'],
    windowFrame: PALETTE.paper,
    view: street,
    counter: ['#ecd2a4', '#cf9a62'],
    furnish(kit) {
      for (const [parcel, [x, y]] of (
        [
          [-6.3, 1.4],
          [-5.2, 1.4],
          [-5.8, 2.25],
        ] as const
      ).entries()) {
        kit.group({ at: [x, y + 0.65, 1], roll: scatter(parcel, -0.05, 0.05), even: true }, () => {
          kit.box([1.05, 0.85, 0.5], parcel % 2 ? '#d9a468' : '#e6b880');
          kit.panel([0.16, 0.85], '#f7e6c4', { at: [0, 0.425, 0.26] });
        });
      }
      kit.box([1.9, 2.9, 0.5], '#e2574c', { at: [6.1, 1.2, 0.8], bevel: 0.2, even: true });
      kit.panel([1.2, 0.16], PALETTE.ink, { at: [6.1, 3.7, 1.06] });
      kit.sign([1.4, 0.8], notice(PALETTE.paper, ...SIGN.map((line) => [line, 19, PALETTE.deep] as const)), {
        at: [6.1, 3.05, 1.08],
      });
    },
  },
});
