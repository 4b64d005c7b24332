// How light a colour looks to each kind of eye.

/** From linear RGB to linear RGB. The dichromats' are those of Machado, Oliveira and Fernandes (2009), at full severity. */
export const VISIONS = {
  protan: [0.152286, 1.052583, -0.204868, 0.114503, 0.786281, 0.099216, -0.003882, -0.048116, 1.051998],
  deutan: [0.367322, 0.860646, -0.227968, 0.280085, 0.672501, 0.047413, -0.01182, 0.04294, 0.968881],
  tritan: [1.255528, -0.076749, -0.178779, -0.078411, 0.930809, 0.147602, 0.004733, 0.691367, 0.3039],
  'no colour': [1, 0, 0, 0, 1, 0, 0, 0, 1],
};
const LUMINANCE = [0.2126, 0.7152, 0.0722];

const linear = (byte) => (byte <= 10 ? byte / 3294.6 : ((byte / 255 + 0.055) / 1.055) ** 2.4);
const dot = (weights, values) => weights.reduce((sum, weight, index) => sum + weight * values[index], 0);

/** CIE L*, from 0 for black to 100 for white. */
export function lightnessOf(pixel, vision) {
  const light = [...pixel].map(linear);
  const seen = [0, 3, 6].map((row) => Math.max(0, dot(vision.slice(row, row + 3), light)));
  const luminance = dot(LUMINANCE, seen);
  return luminance > 0.008856 ? 116 * Math.cbrt(luminance) - 16 : 903.3 * luminance;
}
