export const BRICK = '#d9805a';
export const DARK_BRICK = '#b5674e';
export const MORTAR = '#f3d9b4';
export const COPING = '#8f4a42';
/** The post's own red, kept duller than a breakdown's. */
export const POST = '#c9604f';
export const NAVY = '#46588f';
export const CARDBOARD = '#e6b57c';
export const LETTERS = ['#ffffff', '#ffffff', '#f2a08c', '#bfe0f5'] as const;
