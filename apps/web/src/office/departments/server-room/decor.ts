import type { Decor } from '../decor.ts';
import { plainDecor } from '../plain.ts';

export const DECOR: Decor = plainDecor('#5a72b8', '#4c62a8');
