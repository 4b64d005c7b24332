// The Boardroom: oak, brass and glass, high above the city.
import type { Decor } from '../decor.ts';
import { piecesOf } from '../room.ts';
import { deliver } from './delivery.ts';
import { seatDirectors } from './directors.ts';
import { paintFloor, paintLight } from './floor.ts';
import { FURNITURE, seatsOf } from './furniture.ts';
import { armchair, globe, goldBars, goldenPaperclip, trophy } from './props.ts';
import { backdrop } from './sky.ts';
import { face, lowWall, wall } from './walls.ts';

export const DECOR: Decor = {
  lights: {
    sky: { colour: '#eee0fa', bounce: '#ffc4a8', power: 2.4 },
    sun: { colour: '#ffdcb0', power: 1.45, from: [-0.52, 1.2, 0.62] },
  },
  // The carpet is dark already.
  moonlight: '#a4aae8',
  backdrop,
  paintFloor,
  paintLight,
  wall,
  lowWall,
  face,
  furniture: FURNITURE,
  obstacles: [armchair, trophy, globe, goldBars, goldenPaperclip],

  animate(atmosphere, site) {
    const parts = [
      seatDirectors(atmosphere, site.isNight ? [] : seatsOf(site)),
      ...piecesOf(site, '5').map((piece) => deliver(atmosphere, piece)),
    ];
    return (elapsed) => {
      for (const update of parts) update(elapsed);
    };
  },
};
