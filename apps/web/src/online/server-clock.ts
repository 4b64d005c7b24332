import { clockOffsetMs } from '../storage/preferences.ts';

/** The server's time, as far as it is known. Deadlines go by this, since a device's own date may be far out. */
export function serverNow(): number {
  return Date.now() + clockOffsetMs.value;
}

export function noteServerTime(now: number): void {
  clockOffsetMs.write(now - Date.now());
}
