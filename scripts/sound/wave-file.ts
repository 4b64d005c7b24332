import { SAMPLE_RATE } from './meter.ts';

const [FLOATS, CHANNELS, SAMPLE_BYTES] = [3, 2, 4];

/** A stereo WAV file of 32-bit floats, which keep a peak that is too high as it is. */
export function waveFile(samples: Buffer): Buffer {
  const format = Buffer.alloc(18);
  format.writeUInt16LE(FLOATS, 0);
  format.writeUInt16LE(CHANNELS, 2);
  format.writeUInt32LE(SAMPLE_RATE, 4);
  format.writeUInt32LE(SAMPLE_RATE * CHANNELS * SAMPLE_BYTES, 8);
  format.writeUInt16LE(CHANNELS * SAMPLE_BYTES, 12);
  format.writeUInt16LE(8 * SAMPLE_BYTES, 14);
  return chunk('RIFF', Buffer.concat([Buffer.from('WAVE'), chunk('fmt ', format), chunk('data', samples)]));
}

function chunk(name: string, body: Buffer): Buffer {
  const length = Buffer.alloc(4);
  length.writeUInt32LE(body.length);
  return Buffer.concat([Buffer.from(name), length, body]);
}
