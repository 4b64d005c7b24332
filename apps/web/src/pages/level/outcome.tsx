import { barrierOf, type CareerLevel, DEPARTMENTS, isFinale, totalStars } from '@out-of-order/engine';
import { LOOK_PARTS, OUTFIT_STARS, type Outfit, readLook } from '@out-of-order/protocol';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { useLocation } from 'preact-iso/router';
import { findEntry } from '../../games/catalogue.ts';
import { CONFIRM, PLAY_AGAIN } from '../../input/actions.ts';
import { nameOutfit } from '../../language/outfits.ts';
import { words } from '../../language/words.ts';
import type { GameEntry } from '../../play/game-client.ts';
import type { Session } from '../../play/session.ts';
import { viewVariant } from '../../play/variant.ts';
import type { Sound } from '../../stage/sound/speaker.ts';
import { focusOnArrival } from '../../ui/hooks.ts';
import { useServices } from '../../ui/services.ts';
import { KeyCap } from '../../ui/use-input.tsx';
import { Avatar } from '../../ui/widgets/avatar.tsx';
import { Icon } from '../../ui/widgets/icon.tsx';
import { type Gain, gainOf, type Played, starsOf } from './gain.ts';
import { StarMarks } from './star-marks.tsx';
import { wayOnForTeam, wayOnFrom } from './way-on.ts';
import { levelWords } from './words.ts';

interface Props {
  readonly level: CareerLevel;
  readonly session: Session;
}

/** One for each star, as it lands. The style sheet keeps the same time. */
const CHIMES: readonly Sound[] = [1047, 1319, 1568].map((pitch, star) => [
  { wave: 'triangle', pitch, delay: 0.35 + 0.3 * star, length: 0.4, volume: 0.2 },
  { wave: 'sine', pitch: 2 * pitch, delay: 0.35 + 0.3 * star, length: 0.25, volume: 0.06 },
]);

export function Outcome({ level, session }: { level: CareerLevel; session: Played }): JSX.Element {
  const { speaker, career } = useServices();
  const { setup, score } = session.recording.run;
  const variant = viewVariant(findEntry(level.game) as GameEntry, setup);
  const stars = starsOf(level, session);
  // The finale's first star is for winning, and no number of pages would have done.
  const nextMark = isFinale(level.level) && stars === 0 ? undefined : variant.starScores?.[stars];
  const gain = gainOf(session);
  useLayoutEffect(() => {
    for (const chime of CHIMES.slice(0, stars)) speaker.play(chime);
  }, []);
  return (
    <div class="outcome">
      <StarMarks variant={variant} earned={stars} />
      {nextMark !== undefined && score > 0 && (
        <p class="aside">{levelWords.shortOfStar(variant.formatScore(nextMark - score))}</p>
      )}
      {stars > 0 && !setup.seats && barrierOf(level.level, career.stars) && <p class="aside">{levelWords.notKept}</p>}
      {gain && <Prizes gain={gain} />}
    </div>
  );
}

function Prizes({ gain: { before, after } }: { gain: Gain }): JSX.Element {
  const opened = DEPARTMENTS.find((department) => {
    const morning = { department, hour: 'morning' } as const;
    return barrierOf(morning, before) && !barrierOf(morning, after);
  });
  const outfit = LOOK_PARTS.outfit.findLast(
    (each) => OUTFIT_STARS[each] > totalStars(before) && OUTFIT_STARS[each] <= totalStars(after),
  );
  return (
    <>
      {opened && (
        <p class="prize">
          <Icon name="arrow" />
          <b>{levelWords.opened(words.departments[opened])}</b>
        </p>
      )}
      {outfit && <NewOutfit outfit={outfit} />}
    </>
  );
}

function NewOutfit({ outfit }: { outfit: Outfit }): JSX.Element {
  const { career, account, memory } = useServices();
  const look = { ...readLook(career.look), outfit };
  const isWorn = career.look?.outfit === outfit;
  function wear(): void {
    career.wear(look);
    void account.syncCareer();
  }
  return (
    <p class="prize">
      <Avatar look={look} id={memory.identity.value?.id} />
      <b>{levelWords.newOutfit(nameOutfit(outfit))}</b>
      <button type="button" class="button" aria-pressed={isWorn} onClick={wear}>
        {isWorn ? levelWords.worn : levelWords.wear}
      </button>
    </p>
  );
}

/** After a star the way on comes first, and without one, another try. */
export function WaysOn({ level, session }: Props): JSX.Element {
  const { career } = useServices();
  const { route } = useLocation();
  const stars = starsOf(level, session);
  const wayOn =
    gainOf(session) && (session.team ? wayOnForTeam(level, career.stars) : wayOnFrom(level, stars, career.stars));
  const leadsOn = wayOn !== undefined && stars > 0;
  const again = { label: stars > 0 ? words.playAgain : levelWords.tryAgain, go: () => session.start() };
  const onward = wayOn && { label: wayOn.label, go: () => route(wayOn.path) };
  const [first = again, second] = leadsOn ? [onward, again] : [again, onward];
  return (
    <div class="actions ways-on">
      <button type="button" class="button primary" onClick={first.go} ref={focusOnArrival}>
        {first.label} <KeyCap action={CONFIRM} />
      </button>
      {second && (
        <button type="button" class="button" onClick={second.go}>
          {second.label} {leadsOn && <KeyCap action={PLAY_AGAIN} />}
        </button>
      )}
    </div>
  );
}
