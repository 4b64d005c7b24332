/** Calls back on every frame, with the milliseconds since the one before and the page's time, until `signal` aborts. */
export function everyFrame(signal: AbortSignal, onFrame: (frameMs: number, now: number) => void): void {
  let before: number | undefined;
  requestAnimationFrame(function frame(now) {
    if (signal.aborted) return;
    requestAnimationFrame(frame);
    onFrame(now - (before ?? now), now);
    before = now;
  });
}

/** Seconds for animation. A long gap counts as a short one, so that nothing leaps. */
export function animationSeconds(frameMs: number): number {
  return Math.min(frameMs / 1000, 0.15);
}
