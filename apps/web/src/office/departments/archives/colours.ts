export const COLOURS = {
  wall: '#b9d69a',
  stripe: '#a9ca8c',
  walnut: '#8f5c42',
  darkWalnut: '#5e3b33',
  oak: '#b98255',
  leather: '#4f8068',
  brass: '#dcb56a',
  lamp: '#2fae74',
  lamplight: '#fff0b0',
  card: '#f4e8c8',
  kraft: '#cfa56e',
  bone: '#f8f1dc',
  oxblood: '#a04a48',
} as const;

/** Faded, so that the files on the rolling shelves are the brightest. */
export const SPINES = ['#b5675c', '#e3d2a6', '#5f8f84', '#c99a58', '#6d7ba0', '#e3d2a6', '#87a064'] as const;
