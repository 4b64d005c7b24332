import { type Barrier, barrierOf, type CareerLevel, isPuzzle, isShift, starsFor } from '@out-of-order/engine';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { useLocation } from 'preact-iso/router';
import { findEntry } from '../../games/catalogue.ts';
import { BACK, CONFIRM, START } from '../../input/actions.ts';
import { words } from '../../language/words.ts';
import type { Story } from '../../office/departments/story.ts';
import type { GameClient, GameEntry } from '../../play/game-client.ts';
import type { Session } from '../../play/session.ts';
import { TurnBasedSession } from '../../play/turn-based-session.ts';
import { nameLevel, viewVariant } from '../../play/variant.ts';
import { focusOnArrival } from '../../ui/hooks.ts';
import { FeatureLine } from '../../ui/hud/feature-card.tsx';
import { useServices } from '../../ui/services.ts';
import { KeyCap, useMenu } from '../../ui/use-input.tsx';
import { HomeButton } from '../../ui/widgets/home-button.tsx';
import { Icon } from '../../ui/widgets/icon.tsx';
import { boardPath, homePath } from '../paths.ts';
import { StarMarks } from './star-marks.tsx';
import { levelWords } from './words.ts';

/** More would not be read. The rest are introduced in play. */
const MOST_NEW_FEATURES = 2;

interface Props {
  readonly level: CareerLevel;
  readonly story: Story;
  readonly client: GameClient;
  readonly session: Session;
}

/** What a level is, what is new in it, and what its stars take. */
export function Briefing({ level, story, client, session }: Props): JSX.Element {
  const { career, bests } = useServices();
  const { route } = useLocation();
  const { hour } = level.level;
  const { setup } = session.recording.run;
  const variant = viewVariant(findEntry(level.game) as GameEntry, setup);
  const barrier = barrierOf(level.level, career.stars);
  const tower = homePath(variant);
  const best = bests.read(setup, false);
  // A team's marks are higher, so the player's own stars say nothing of them.
  const earned = setup.seats
    ? starsFor(level.level, setup.rules, best ?? 0, setup.seats)
    : (career.stars[level.name] ?? 0);
  const save = session instanceof TurnBasedSession ? session.save.value.status : 'empty';

  function start(): void {
    if (barrier) route(tower);
    else if (!(session instanceof TurnBasedSession) || save === 'empty') session.start();
    else if (save === 'saved') session.continue();
    else session.startOver();
  }
  useMenu({ movesByKeys: true, onConfirm: start }, [
    { action: START, run: start },
    { action: BACK, run: () => route(tower) },
  ]);

  return (
    <section
      class="panel game-menu briefing"
      aria-labelledby="level-title"
      aria-busy={session.phase.value === 'counting-in'}
    >
      <header>
        <p class="caption">{variant.label}</p>
        <h2 id="level-title">{story.titles[hour]}</h2>
      </header>
      {barrier ? (
        <p role="status">
          <b>{levelWords.closed}.</b> {explain(barrier, career.total)}
        </p>
      ) : (
        <div class="briefing-body">
          {hour === 'morning' && <Memo story={story} />}
          {(hour === 'afternoon' || hour === 'crunch') && <p class="boss-memo">{story.tips[hour]}</p>}
          <NewFeatures client={client} session={session} recalls={!isShift(level.level)} />
          {save === 'damaged' && <p role="alert">{words.menu.dropsDamagedSave}</p>}
          <div class="briefing-stars">
            <p class="caption">
              {variant.scoreName}
              {best !== undefined && <b>{`${words.best} ${variant.formatScore(best)}`}</b>}
            </p>
            <StarMarks variant={variant} earned={earned} />
          </div>
        </div>
      )}
      <div class="actions">
        <button type="button" class="button primary" onClick={start} ref={focusOnArrival}>
          {!barrier && <Icon name="play" />}
          {barrier ? levelWords.tower : save === 'saved' ? levelWords.carryOn : levelWords.start}
          <KeyCap action={CONFIRM} />
        </button>
        {!isPuzzle(level) && (
          <a class="button square" href={boardPath(variant)} aria-label={words.leaderboard} title={words.leaderboard}>
            <Icon name="trophy" />
          </a>
        )}
        {!barrier && <HomeButton to={tower} />}
      </div>
    </section>
  );
}

function explain(barrier: Barrier, total: number): string {
  return 'total' in barrier
    ? levelWords.needsTotal(barrier.total, total)
    : levelWords.needsStar(nameLevel(barrier.starIn));
}

function Memo({ story: { boss, memo } }: { story: Story }): JSX.Element {
  return (
    <figure class="boss-memo">
      <figcaption class="caption">{levelWords.memoFrom(boss)}</figcaption>
      <p>{memo[0]}</p>
      <p>{memo[1]}</p>
    </figure>
  );
}

/** The latest of the level's mechanics that this browser has not met. With none, one that `recalls` shows its last. */
function NewFeatures({
  client,
  session,
  recalls,
}: Pick<Props, 'client' | 'session'> & { recalls: boolean }): JSX.Element {
  const { memory } = useServices();
  const [features, areNew] = useMemo(() => {
    const all = Object.entries(client.featuresOf(session.recording.run.state));
    const unmet = all.filter(([id]) => !memory.lessons.value.includes(`${client.game.id}.${id}`));
    return unmet.length === 0 && recalls ? [all.slice(-1), false] : [unmet.slice(-MOST_NEW_FEATURES), true];
  }, [client]);
  return (
    <>
      {features.map(([id, feature]) => (
        <p key={id} class="feature">
          {areNew && <span class="unseen">{levelWords.isNew}</span>}
          <FeatureLine feature={feature} />
        </p>
      ))}
    </>
  );
}
