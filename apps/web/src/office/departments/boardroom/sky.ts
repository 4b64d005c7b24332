// The top floor looks down on the whole city, from a clear morning to the dusk of the finale.
import type { Backdrop } from '../../../stage/diorama.ts';
import { range, scatter } from '../../../stage/maths.ts';
import { mix } from '../../../stage/palette.ts';
import type { TowerColours } from '../../tower.ts';
import { TOWER_BY_NIGHT } from '../../tower.ts';
import type { Site } from '../decor.ts';
import { NIGHT_SKY } from '../night.ts';
import { OAK } from './colours.ts';

interface Weather {
  /** From the zenith to the horizon. */
  readonly air: readonly [string, string, string];
  readonly sun: { readonly colour: string; readonly place: string };
  readonly clouds: string;
  /** The colours of the furthest roofs and of the nearest, which the tower melts into. */
  readonly far: string;
  readonly haze: string;
  readonly windows: string;
}

const MORNING: Weather = {
  air: ['#6fa8e0', '#b4d4f0', '#ffe6c4'],
  sun: { colour: '#fffbe0', place: '84% 26%' },
  clouds: '#ffffffa0',
  far: '#c4c4e4',
  haze: '#6664a4',
  windows: '#fff2d8',
};
const AFTERNOON: Weather = {
  air: ['#6a6cb4', '#d8a0b4', '#ffd898'],
  sun: { colour: '#fff2c0', place: '26% 13%' },
  clouds: '#8a74a870',
  far: '#dca8a4',
  haze: '#5c4680',
  windows: '#ffe0a8',
};
const DUSK: Weather = {
  air: ['#3d3580', '#c4629a', '#ffb488'],
  sun: { colour: '#ffe9b0', place: '76% 27%' },
  clouds: '#ffb4a070',
  far: '#d0769a',
  haze: '#43306c',
  windows: '#ffc888',
};

const ROWS = 4;
const BLOCKS = 20;

function weatherAt({ hour }: Site): Weather {
  return hour === 'crunch' ? DUSK : hour === 'afternoon' ? AFTERNOON : MORNING;
}

export function backdrop(site: Site): Backdrop {
  if (site.isNight) return NIGHT_SKY;
  const weather = weatherAt(site);
  const { air, sun, clouds, haze } = weather;
  const layers = [
    `url("data:image/svg+xml,${encodeURIComponent(city(weather))}") bottom / auto 70% repeat-x`,
    `radial-gradient(circle at ${sun.place}, ${sun.colour} 9vmin, ${sun.colour}40 9.2vmin 15vmin, transparent 15.2vmin)`,
    `linear-gradient(${air[0]}, ${air[1]} 22%, ${air[2]} 44%, ${haze})`,
  ];
  return { sky: layers.join(), clouds };
}

export function towerColours(site: Site): TowerColours {
  if (site.isNight) return { ...TOWER_BY_NIGHT, slab: OAK };
  const { haze, windows, far } = weatherAt(site);
  return { slab: OAK, front: '#74406a', side: '#58345f', glass: mix(far, haze, 0.45), litGlass: windows, haze };
}

/** Rows of roofs, each nearer and darker than the last. It repeats without a seam. */
function city({ far, haze, windows }: Weather): string {
  const rows = range(ROWS).map((row) => {
    const colour = mix(far, haze, row / (ROWS - 1));
    const blocks = range(BLOCKS).map((block) => {
      const key = row * BLOCKS + block;
      return { key, left: block * 50, top: Math.round(36 + row * 112 + scatter(key, 0, 85)) };
    });
    const walls = blocks.map(({ key, left, top }) => {
      const spire = scatter(key + 99) > 0.75 ? `M${left + 14} ${top + 1}l9-34 9 34z` : '';
      return `M${left} ${top}h${Math.round(scatter(key + 7, 42, 54))}V500H${left}z${spire}`;
    });
    const panes = blocks.flatMap(({ key, left, top }) =>
      range(24)
        .filter((pane) => scatter(key * 24 + pane) > 0.62)
        .map((pane) => `M${left + 7 + (pane % 3) * 12} ${top + 10 + Math.floor(pane / 3) * 15}h5v7h-5z`),
    );
    return `<path fill="${colour}" d="${walls.join('')}"/><path fill="${mix(colour, windows, 0.45)}" d="${panes.join('')}"/>`;
  });
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1000 500">${rows.join('')}</svg>`;
}
