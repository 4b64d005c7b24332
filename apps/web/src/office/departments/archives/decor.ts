import type { Decor } from '../decor.ts';
import { plainDecor } from '../plain.ts';

export const DECOR: Decor = plainDecor('#d9c9a8', '#c8b58e');
