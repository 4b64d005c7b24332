import type { Decor } from '../decor.ts';
import { plainDecor } from '../plain.ts';

export const DECOR: Decor = plainDecor('#fdeee4', '#f7dcd2');
