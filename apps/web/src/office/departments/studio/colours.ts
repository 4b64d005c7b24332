// All of them are pale, so that spilt ink is the loudest thing on the floor.
export const BLUSH = '#ffc9c0';
export const CORAL = '#f0857f';
export const MINT = '#8fd6c8';
export const SUN = '#ffd66b';
export const CORNFLOWER = '#9fc2f5';
export const LILAC = '#c9b0f0';

export const PAINTS = [CORAL, MINT, SUN, CORNFLOWER, LILAC] as const;
