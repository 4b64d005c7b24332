import type { Decor } from '../decor.ts';
import { plainDecor } from '../plain.ts';

export const DECOR: Decor = plainDecor('#f3e4c8', '#e2c9a2');
