import { barrierOf, type EarnedStars, type VariantDescription } from '@out-of-order/engine';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { CATALOGUE } from '../../games/catalogue.ts';
import type { GameEntry } from '../../play/game-client.ts';
import { viewVariant } from '../../play/variant.ts';
import { useServices } from '../../ui/services.ts';
import { Stars } from '../../ui/widgets/stars.tsx';
import { togetherWords } from './words.ts';

const forTeams = ({ description: { variants, levels = [] } }: GameEntry): VariantDescription[] =>
  [...levels, ...variants].filter(({ mostSeats }) => mostSeats);

/** The game that teams play. */
export const TEAM_GAME: GameEntry = CATALOGUE.find((entry) => forTeams(entry).length > 0) ?? CATALOGUE[0];

export function isForTeams(variant: string | undefined): variant is string {
  return forTeams(TEAM_GAME).some(({ name }) => name === variant);
}

/** The first open level without a star, or else the last open one. */
export function suggestLevel(earned: EarnedStars): string {
  const open = forTeams(TEAM_GAME).filter(({ level }) => level && !barrierOf(level, earned));
  return (open.find(({ name }) => !earned[name]) ?? open.at(-1))?.name ?? '';
}

interface Props {
  readonly variant: string;
  /** Without it, somebody else chooses. */
  readonly onChoose: ((variant: string) => void) | undefined;
}

/** Whoever chooses has the levels that their own stars have opened. */
export function LevelChoice({ variant, onChoose }: Props): JSX.Element {
  const { stars } = useServices().career;
  const { label, level } = viewVariant(TEAM_GAME, { variant });
  const isByPointer = useRef(false);
  return (
    <div class="card level-choice">
      <TEAM_GAME.Emblem />
      <div>
        <span class="caption">{onChoose ? togetherWords.level : togetherWords.hostsLevel}</span>
        {onChoose ? (
          <select
            class="field"
            aria-label={togetherWords.level}
            value={variant}
            onPointerDown={() => {
              isByPointer.current = true;
            }}
            onBlur={() => {
              isByPointer.current = false;
            }}
            onChange={({ currentTarget }) => {
              onChoose(currentTarget.value);
              // With the focus, it would take the arrows from a player who wants to join with them.
              if (isByPointer.current) currentTarget.blur();
            }}
          >
            {forTeams(TEAM_GAME)
              .filter((each) => each.name === variant || !each.level || !barrierOf(each.level, stars))
              .map(({ name }) => (
                <option key={name} value={name}>
                  {viewVariant(TEAM_GAME, { variant: name }).label}
                </option>
              ))}
          </select>
        ) : (
          <b>{label}</b>
        )}
      </div>
      {level && <Stars count={stars[variant] ?? 0} />}
    </div>
  );
}
