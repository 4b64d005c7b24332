/** The rate of every real-time game, whatever the display's. */
export const STEPS_PER_SECOND = 60;

export function seconds(count: number): number {
  return Math.round(count * STEPS_PER_SECOND);
}

export function stepsToMilliseconds(steps: number): number {
  return (steps * 1000) / STEPS_PER_SECOND;
}

/** `m:ss.cc`, rounded down like a stopwatch. */
export function formatSteps(steps: number): string {
  const hundredths = Math.floor((steps * 100) / STEPS_PER_SECOND);
  const twoDigits = (value: number): string => String(value).padStart(2, '0');
  const wholeSeconds = Math.floor(hundredths / 100);
  return `${Math.floor(wholeSeconds / 60)}:${twoDigits(wholeSeconds % 60)}.${twoDigits(hundredths % 100)}`;
}
