// What the pages ask about a variant. Every answer comes from the variant's own description.
import {
  findVariant,
  formatSteps,
  type Level,
  type Medals,
  type Mode,
  type RulesRequest,
  type ScoreKind,
  type StarScores,
  starScoresOf,
  type VariantDescription,
} from '@out-of-order/engine';
import { formatNumber } from '../language/numbers.ts';
import { words } from '../language/words.ts';
import type { GameEntry } from './game-client.ts';

const SCORE_FORMATS: Partial<Record<ScoreKind, (score: number) => string>> = {
  time: formatSteps,
  points: formatNumber,
  pages: formatNumber,
  energy: formatNumber,
};

/** One version of one variant, for one count of seats, in the player's language. */
export interface VariantView extends Omit<VariantDescription, 'medals'> {
  readonly entry: GameEntry;
  readonly version: number;
  /** The version, unless it is the newest. */
  readonly earlierVersion: number | undefined;
  readonly medals: Medals | undefined;
  readonly starScores: StarScores | undefined;
  /** Such as "Overtime" or "8 × 8 · Version 1". */
  readonly label: string;
  /** What its score is, as a heading. */
  readonly scoreName: string;
  /** The label after the game's title. */
  readonly title: string;
}

/** In the pages, a version that is left out is the newest. */
export function viewVariant(entry: GameEntry, { variant, rules, seats = 1 }: RulesRequest): VariantView {
  const found = findVariant(entry.description, variant);
  // The server may have a variant that this client does not know. Its scores read as the game's usually do.
  const described = found.valid
    ? found.variant
    : { ...defaultVariant(entry), name: variant, hasDaily: false, medals: {} };
  const version = typeof rules === 'number' ? rules : described.newestVersion;
  const earlierVersion = version === described.newestVersion ? undefined : version;
  const name = found.valid ? nameOf(entry, described) : variant;
  const scoreNames: Partial<Record<ScoreKind, string>> = words.scoreNames;
  const label = [name, earlierVersion && words.version(earlierVersion), seats > 1 && words.team.of(seats)]
    .filter(Boolean)
    .join(' · ');
  return {
    ...described,
    entry,
    version,
    earlierVersion,
    seats,
    medals: seats > 1 ? undefined : described.medals[version],
    starScores: described.level && starScoresOf(described.level, version, seats),
    label,
    scoreName: scoreNames[described.scoreKind] ?? entry.words.score,
    title: `${entry.words.title} · ${label}`,
    formatScore:
      entry.scoreFormats?.[described.scoreKind] ?? SCORE_FORMATS[described.scoreKind] ?? described.formatScore,
  };
}

function nameOf(entry: GameEntry, variant: VariantDescription): string {
  return variant.level ? nameLevel(variant.level) : (entry.nameVariant?.(variant) ?? words.modes[variant.mode]);
}

/** Such as "Post Room · Morning". */
export function nameLevel({ department, hour }: Pick<Level, 'department' | 'hour'>): string {
  return `${words.departments[department]} · ${words.hours[hour]}`;
}

export function defaultVariant({ description }: GameEntry): VariantDescription {
  return description.variants[0];
}

/** The modes that a player can choose between. */
export function modesOf(entry: GameEntry): Mode[] {
  return [...new Set(onOffer(entry).map(({ mode }) => mode))];
}

/** The name of the variant to play in a mode: `last` if it is of that mode, or else the game's first that is. */
export function variantIn(entry: GameEntry, mode: Mode, last?: string): string {
  const found = last === undefined ? undefined : findVariant(entry.description, last);
  const candidates = [...(found?.valid ? [found.variant] : []), ...onOffer(entry)];
  return (candidates.find((each) => each.mode === mode) ?? defaultVariant(entry)).name;
}

/** The name of a variant that has a daily challenge, in this mode if one does. */
export function dailyVariant(entry: GameEntry, mode: Mode = 'overtime'): string | undefined {
  const dailies = onOffer(entry).filter(({ hasDaily }) => hasDaily);
  return (dailies.find((each) => each.mode === mode) ?? dailies[0])?.name;
}

export function isRealTime({ description }: GameEntry): boolean {
  return description.pace === 'real-time';
}

/** The arcade seats one player. */
function onOffer({ description }: GameEntry): VariantDescription[] {
  return description.variants.filter(({ seats }) => seats === 1);
}
