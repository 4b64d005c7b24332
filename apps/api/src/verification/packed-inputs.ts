import {
  type AnyReplay,
  type HeldInput,
  type InputLog,
  inputOfSeat,
  joinInputs,
  type RunSetup,
  replayOf,
} from '@out-of-order/engine';

const MORE = 0x80;

/** The stored form of a log: for each pair a byte of input for each seat, then its steps in LEB128. */
export function packInputs(log: InputLog, seats = 1): Uint8Array<ArrayBuffer> {
  const bytes: number[] = [];
  for (const [input, steps] of log) {
    for (let seat = 0; seat < seats; seat++) bytes.push(inputOfSeat(input, seat));
    // Merging can add two huge counts up to infinity.
    let rest = Math.min(steps, Number.MAX_SAFE_INTEGER);
    for (; rest >= MORE; rest = Math.floor(rest / MORE)) bytes.push(MORE + (rest % MORE));
    bytes.push(rest);
  }
  return Uint8Array.from(bytes);
}

export function unpackInputs(bytes: Uint8Array, seats = 1): HeldInput[] {
  const log: HeldInput[] = [];
  for (let at = 0; at + seats < bytes.length; ) {
    const input = seats === 1 ? (bytes[at] as number) : joinInputs([...bytes.subarray(at, at + seats)]);
    at += seats;
    let steps = 0;
    for (let weight = 1, byte = MORE; byte >= MORE; weight *= MORE) {
      byte = bytes[at++] ?? 0;
      steps += (byte % MORE) * weight;
    }
    log.push([input, steps]);
  }
  return log;
}

export function unpackReplay(setup: RunSetup, bytes: Uint8Array): AnyReplay {
  return replayOf(setup, unpackInputs(bytes, setup.seats));
}
