import type { Backdrop } from '../../stage/diorama.ts';
import type { Painter } from '../../stage/paint.ts';
import { skyline } from '../pictures.ts';

export const NIGHT_SKY: Backdrop = {
  sky: 'linear-gradient(#1c2152, #262a66 45%, #171a3e)',
  clouds: '#6a70b81f',
  towers:
    'linear-gradient(transparent, #171a3e 75%), conic-gradient(at 30% 35%, transparent 75%, #ffc56e40 0) 12px 3vw / 2.4vw 3.4vw, #131635',
  hasStars: true,
};

export const CITY_BY_NIGHT = skyline({
  zenith: '#1d2460',
  horizon: '#5a55a8',
  far: '#343a85',
  near: '#1f2458',
  windows: '#ffd27a',
});

/** A pool of light on the floor. `colour` is `#rrggbb`. */
export function paintLamplight(painter: Painter, x: number, z: number, radius = 1.7, colour = '#ffc476'): void {
  const light = painter.context.createRadialGradient(x, z, 0.2, x, z, radius);
  light.addColorStop(0, `${colour}b0`);
  light.addColorStop(1, `${colour}00`);
  painter.dot(light, x, z, radius);
}
