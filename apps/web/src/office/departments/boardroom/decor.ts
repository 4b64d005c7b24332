import type { Decor } from '../decor.ts';
import { plainDecor } from '../plain.ts';

export const DECOR: Decor = plainDecor('#b97a54', '#a8694a');
