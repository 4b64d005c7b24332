export const BRASS = '#f0bc58';
export const OAK = '#8a4c3c';
export const PANEL = '#a8644a';
export const MAHOGANY = '#b5683f';
export const LEATHER = '#3f7a70';
export const MARBLE = '#efe6e0';
export const PLUM = { dark: '#5c2448', carpet: '#6e2c52', motif: '#82385c', braid: '#b98462' } as const;
