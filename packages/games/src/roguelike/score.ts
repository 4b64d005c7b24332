import type { Night } from './night.ts';

export function scoreOf({ rules, level }: Night): number {
  const { scorePerLevel, columns } = rules;
  const share = Math.floor((scorePerLevel * level.furthestColumn) / (columns - 1));
  return scorePerLevel * level.number + Math.min(scorePerLevel - 1, share);
}

/** Reads a score whose rules give 100 for a level, as those of every variant do. */
export function splitScore(score: number): { level: number; percent: number } {
  return { level: Math.floor(score / 100), percent: score % 100 };
}

export function formatScore(score: number): string {
  const { level, percent } = splitScore(score);
  return `Floor ${level} · ${percent}%`;
}

export function formatEnergy(score: number): string {
  return `${score} energy`;
}
