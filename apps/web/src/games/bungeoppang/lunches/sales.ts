import { language } from '../../../language/language.ts';
import { notice } from '../../../office/departments/fittings.ts';
import { skyline } from '../../../office/pictures.ts';
import type { Picture } from '../../../stage/kit/signs.ts';
import { PI, SIDES } from '../../../stage/maths.ts';
import { PALETTE } from '../../../stage/palette.ts';
import { teamOrderTwist } from '../mechanics/team-order.tsx';
import { createLunchClient } from './lunch-client.tsx';

const SIGN = { en: 'LUNCH IS FOR CLOSERS', ko: '계약한 자만 먹어라', pt: 'ALMOÇA QUEM VENDE' }[language];

const chart: Picture = (painter, height) => {
  notice(PALETTE.white)(painter, height);
  painter.text(PALETTE.deep, SIGN, 50, 12, 12, 92);
  painter.line('#17a85c', 5, `M8 ${height - 8}l22-14 14 8 20-22 10 6 18-24`);
};

export const client = createLunchClient({
  department: 'sales',
  twist: teamOrderTwist,
  uniform: { hat: 'headset', shirts: ['#f4f6ff', '#7f9fe0', '#ffb9a3'] },
  setting: {
    wall: ['#e4f0fb', '#c9dcf0'],
    wainscot: ['#6f9be0', '#3f5fa8'],
    windowFrame: PALETTE.white,
    view: skyline({ zenith: '#6fc0f0', horizon: '#eaf8ff', far: '#b4d8f0', near: '#86b4de', windows: '#f4fbff' }),
    counter: ['#e6ebf5', '#b9c4dc'],
    furnish(kit) {
      for (const side of SIDES) kit.box([0.12, 2.1, 0.12], PALETTE.walnut, { at: [-5.8 + side * 0.95, 1.7, 1] });
      kit.box([2.2, 0.14, 0.14], PALETTE.walnut, { at: [-5.8, 3.7, 1] });
      kit.cylinder(0.75, 0.08, '#f0b83c', { at: [-5.8, 2.85, 1], pitch: PI / 2, even: true });
      kit.ball(0.26, '#ffd970', { at: [-5.8, 2.85, 1.08], scale: [1, 1, 0.4] });
      kit.box([2.4, 1.9, 0.1], PALETTE.steel, { at: [6.1, 2.1, 0.9], even: true });
      kit.sign([2.2, 1.7], chart, { at: [6.1, 3.05, 0.97] });
    },
  },
});
