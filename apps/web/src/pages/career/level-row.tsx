import { type Barrier, barrierOf, type CareerLevel, FINALE_STARS, isFinale, isPuzzle } from '@out-of-order/engine';
import type { JSX } from 'preact';
import { CATALOGUE, findEntry } from '../../games/catalogue.ts';
import { words } from '../../language/words.ts';
import { nameLevel, viewVariant } from '../../play/variant.ts';
import { useServices } from '../../ui/services.ts';
import { Icon } from '../../ui/widgets/icon.tsx';
import { Stars } from '../../ui/widgets/stars.tsx';
import { boardPath, levelPath } from '../paths.ts';
import { useStart } from '../use-play.ts';
import { Badge, Lock } from './drawings.tsx';
import { careerWords } from './words.ts';

interface Props {
  readonly level: CareerLevel;
  /** Undefined until the department's story has loaded. */
  readonly title: string | undefined;
  readonly isSuggested: boolean;
}

export function LevelRow({ level: described, title, isSuggested }: Props): JSX.Element {
  const { bests, career } = useServices();
  const start = useStart();
  const { game, name, level } = described;
  const variant = viewVariant(findEntry(game) ?? CATALOGUE[0], { variant: name });
  const barrier = barrierOf(level, career.stars);
  const best = bests.read({ game, variant: name, rules: variant.version, daily: false, seed: 0 }, false);
  const heading = (
    <>
      <Badge level={level} Emblem={variant.entry.Emblem} />
      <span>
        {words.hours[level.hour]} <small>{title}</small>
        {barrier && (
          <small class="barrier">
            <Lock /> {explain(barrier, described, career.total)}
          </small>
        )}
      </span>
    </>
  );
  if (barrier) return <li class="level">{heading}</li>;

  const board = careerWords.boardOf(words.hours[level.hour]);
  return (
    <li>
      <button
        type="button"
        class={isSuggested ? 'button level primary' : 'button level'}
        onClick={() => start(levelPath(described))}
      >
        {heading}
        <span>
          <Stars count={career.stars[name] ?? 0} />
          {best !== undefined ? (
            <small>
              {words.best} {variant.formatScore(best)}
            </small>
          ) : (
            isSuggested && <small class="tag">{words.play}</small>
          )}
        </span>
      </button>
      {!isPuzzle(described) && (
        <a class="button square" href={boardPath(variant)} aria-label={board} title={board}>
          <Icon name="trophy" />
        </a>
      )}
    </li>
  );
}

function explain(barrier: Barrier, { level }: CareerLevel, total: number): string {
  // The total takes longest to earn, so it is told of from the start.
  if ('total' in barrier || (isFinale(level) && total < FINALE_STARS))
    return careerWords.needsTotal(FINALE_STARS, FINALE_STARS - total);
  const { starIn } = barrier;
  return careerWords.needsStarIn(starIn.department === level.department ? words.hours[starIn.hour] : nameLevel(starIn));
}
