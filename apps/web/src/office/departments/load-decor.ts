import type { Department } from '@out-of-order/engine';
import type { Decor } from './decor.ts';

const DECORS: Readonly<Record<Department, () => Promise<{ readonly DECOR: Decor }>>> = {
  'post-room': () => import('./post-room/decor.ts'),
  sales: () => import('./sales/decor.ts'),
  studio: () => import('./studio/decor.ts'),
  archives: () => import('./archives/decor.ts'),
  'server-room': () => import('./server-room/decor.ts'),
  boardroom: () => import('./boardroom/decor.ts'),
};

export async function loadDecor(department: Department): Promise<Decor> {
  return (await DECORS[department]()).DECOR;
}
