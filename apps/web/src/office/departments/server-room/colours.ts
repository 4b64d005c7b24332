/** Everything here is some blue, so that whatever has power stands out warm. */
export const COLOURS = {
  grout: '#2c3c78',
  tile: '#4a66b0',
  paleTile: '#5876c0',
  wall: '#24428a',
  panel: '#2d52a2',
  skirting: '#1a2c62',
  trim: '#4468b8',
  slab: '#2f4088',
  pit: '#161d48',
  rack: '#4c559e',
  lid: '#a0abe0',
  bay: '#10163a',
  ice: '#6ff0ff',
  neon: '#4fd0e0',
  card: '#c9dcf0',
} as const;
