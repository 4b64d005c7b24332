export const QUALITY_NAMES = ['high', 'medium', 'low', 'lowest'] as const;
export type QualityName = (typeof QUALITY_NAMES)[number];

export interface Quality {
  readonly shadows: boolean;
  readonly antialias: boolean;
  /** The least and most pixels drawn for each CSS pixel, each way. Drawing more than the screen has smooths the ink. */
  readonly pixelRatio: readonly [least: number, most: number];
  /** Frames slower than this lower the quality. The limit is higher for a step down that spoils the picture more. */
  readonly tooSlowMs: number;
}

export const QUALITIES: Readonly<Record<QualityName, Quality>> = {
  high: { shadows: true, antialias: true, pixelRatio: [2, 2], tooSlowMs: 24 },
  medium: { shadows: false, antialias: true, pixelRatio: [1, 2], tooSlowMs: 40 },
  low: { shadows: false, antialias: false, pixelRatio: [1, 1.25], tooSlowMs: 70 },
  lowest: { shadows: false, antialias: false, pixelRatio: [0.75, 0.75], tooSlowMs: Infinity },
};

/** A large window is sharp enough without extra pixels. */
const PIXEL_BUDGET = 2560 * 1600;

export function pixelRatioFor({ pixelRatio: [least, most] }: Quality, screenRatio: number, cssPixels: number): number {
  const affordable = Math.max(1, Math.sqrt(PIXEL_BUDGET / cssPixels));
  return Math.min(most, Math.max(screenRatio, Math.min(least, affordable)));
}

const WINDOW_MS = 1000;
const LEAST_FRAMES = 5;

/** Steps quality down while the median frame is too slow. A median is not fooled by one hitch or a hidden tab. */
export class QualityGovernor {
  level: QualityName = 'high';
  #frames: number[] = [];
  #watchedMs = 0;

  watch(frameMs: number): void {
    this.#frames.push(frameMs);
    this.#watchedMs += frameMs;
    if (this.#watchedMs < WINDOW_MS || this.#frames.length < LEAST_FRAMES) return;
    const median = this.#frames.sort((a, b) => a - b)[this.#frames.length >> 1] ?? 0;
    if (median > QUALITIES[this.level].tooSlowMs)
      this.level = QUALITY_NAMES[QUALITY_NAMES.indexOf(this.level) + 1] ?? this.level;
    this.#frames = [];
    this.#watchedMs = 0;
  }
}
