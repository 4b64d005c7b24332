import type { RoguelikeState } from './state.ts';

const PER_LEVEL = 100;

export function scoreOf({ rules, level }: RoguelikeState): number {
  const percent = Math.floor((PER_LEVEL * level.furthestColumn) / (rules.columns - 1));
  return PER_LEVEL * level.number + Math.min(PER_LEVEL - 1, percent);
}

export function splitScore(score: number): { level: number; percent: number } {
  return { level: Math.floor(score / PER_LEVEL), percent: score % PER_LEVEL };
}

export function formatScore(score: number): string {
  const { level, percent } = splitScore(score);
  return `Floor ${level} · ${percent}%`;
}
