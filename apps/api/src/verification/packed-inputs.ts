import type { HeldInput, InputLog } from '@out-of-order/engine';

const MORE = 0x80;

/** The stored form of a log: for each pair the input's byte, then its steps in LEB128. Mostly two bytes a pair. */
export function packInputs(log: InputLog): Uint8Array<ArrayBuffer> {
  const bytes: number[] = [];
  for (const [input, steps] of log) {
    bytes.push(input);
    // Merging can add two huge counts up to infinity.
    let rest = Math.min(steps, Number.MAX_SAFE_INTEGER);
    for (; rest >= MORE; rest = Math.floor(rest / MORE)) bytes.push(MORE + (rest % MORE));
    bytes.push(rest);
  }
  return Uint8Array.from(bytes);
}

export function unpackInputs(bytes: Uint8Array): HeldInput[] {
  const log: HeldInput[] = [];
  let pair: HeldInput | undefined;
  let weight = 1;
  for (const byte of bytes) {
    if (!pair) {
      pair = [byte, 0];
      weight = 1;
      continue;
    }
    pair[1] += (byte % MORE) * weight;
    weight *= MORE;
    if (byte < MORE) {
      log.push(pair);
      pair = undefined;
    }
  }
  return log;
}
