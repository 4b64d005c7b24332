import { language } from '../../../language/language.ts';
import { notice } from '../../../office/departments/fittings.ts';
import type { Picture } from '../../../stage/kit/signs.ts';
import { cycle, range, scatter } from '../../../stage/maths.ts';
import { PALETTE } from '../../../stage/palette.ts';
import { powerCutsTwist } from '../mechanics/power-cuts.tsx';
import { createLunchClient } from './lunch-client.tsx';

const SIGN = { en: ['NO FOOD', 'NEAR SERVERS'], ko: ['서버 근처', '취식 금지'], pt: ['NÃO COMA', 'AQUI PERTO'] }[
  language
];
const LIGHTS = ['#4fe0c0', '#5fb8ff', '#4fe0c0', PALETTE.yellow] as const;

const racks: Picture = (painter, height) => {
  painter.rect('#10183e', [0, 0, 100, height]);
  for (const unit of range(14)) {
    const [x, y] = [(unit % 2) * 50 + 4, Math.floor(unit / 2) * 10.5 + 1.5];
    painter.rect('#28357a', [x, y, 42, 8.5], 1);
    for (const light of range(4))
      if (scatter(unit * 4 + light) > 0.3) painter.dot(cycle(LIGHTS, unit + light), x + 4 + light * 4.5, y + 4.2, 1.3);
    painter.line('#10183e', 1, `M${x + 25} ${y + 3}h14m-14 2.500h14`);
  }
};

export const client = createLunchClient({
  department: 'server-room',
  twist: powerCutsTwist,
  uniform: { hat: 'beanie', shirts: ['#5a6ab0', PALETTE.teal, '#77749a'] },
  setting: {
    wall: ['#26306e', '#1c2456'],
    wainscot: ['#34489a', '#1a2460'],
    windowFrame: '#3f52a8',
    view: racks,
    counter: ['#7f92d0', '#5668ac'],
    furnish(kit) {
      kit.box([1.7, 1.3, 0.4], PALETTE.paper, { at: [-5.8, 2.2, 0.9], bevel: 0.15, even: true });
      kit.box([0.9, 0.8, 0.5], PALETTE.yellow, { at: [-5.8, 2.45, 1.2], bevel: 0.15, even: true });
      kit.limb([-5.8, 2.6, 1.5], [-5.1, 0.9, 1.3], 0.1, '#4f8ae0');
      kit.sign([2, 1.15], notice(PALETTE.paper, ...SIGN.map((line) => [line, 19, '#d0302d'] as const)), {
        at: [6.1, 3.1, 1],
        roll: -0.07,
      });
    },
  },
});
