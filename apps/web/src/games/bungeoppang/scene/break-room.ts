import { skyline } from '../../../office/pictures.ts';
import { plant } from '../../../office/plant.ts';
import type { Picture } from '../../../stage/kit/signs.ts';
import { range, scatter } from '../../../stage/maths.ts';
import { PALETTE } from '../../../stage/palette.ts';
import { words } from '../words.ts';
import type { Setting } from './room.ts';

const TOWN = skyline({ zenith: '#7fb0e6', horizon: '#dcebfa', far: '#b9d2f0', near: '#96b4de', windows: '#fff1c8' });

const snowyTown: Picture = (painter, height) => {
  TOWN(painter, height);
  for (const drift of range(6)) painter.dot(PALETTE.white, drift * 20, height + scatter(drift, 14, 19), 23);
};

const fridgeNote: Picture = (painter) => {
  painter.rect('#fff3b0', [0, 6, 100, 62], 3);
  painter.dot(PALETTE.clay, 50, 8, 6);
  for (const [line, text] of words.fridgeNote.entries()) painter.text(PALETTE.deep, text, 50, 30 + line * 22, 19);
};

/** The break room in winter: cold light behind, warm iron in front. */
export const BREAK_ROOM: Setting = {
  wall: ['#fbefd6', '#ead9cc'],
  wainscot: ['#7fb0a2', '#4c7672'],
  windowFrame: PALETTE.paper,
  view: snowyTown,
  counter: [PALETTE.floor, PALETTE.wood],
  isSnowing: true,
  furnish(kit) {
    kit.group({ at: [-5.8, 1.9, 1.2], scale: 1.2, pitch: 0.3 }, () => plant(kit, { pot: PALETTE.paper }));
    kit.box([2.1, 2.8, 0.5], '#cfe8de', { at: [6.1, 1.2, 0.8], bevel: 0.16, even: true });
    kit.box([0.1, 0.7, 0.12], PALETTE.paper, { at: [5.32, 2.6, 1.1] });
    kit.sign([1.15, 0.8], fridgeNote, { at: [6.2, 3.1, 1.08], roll: 0.06 });
  },
};
