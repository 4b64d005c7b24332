import type { PuzzleEvent, PuzzleState } from '@out-of-order/games/roguelike';
import type { JSX } from 'preact';
import type { HudProps } from '../../../play/game-client.ts';
import { useWatched } from '../../../play/use-watched.ts';
import { Advice, type Tip } from '../../../ui/hud/advice.tsx';
import { FeatureLine } from '../../../ui/hud/feature-card.tsx';
import { useKeyNames } from '../../../ui/use-input.tsx';
import { NightIcon } from '../hud/icons.tsx';
import type { Views } from '../mechanics/view.ts';
import { words as nightWords } from '../words.ts';
import { UNDO } from './actions.ts';
import { UndoIcon } from './rewind-buttons.tsx';
import { type Topic, topicFor } from './tip.ts';
import { words } from './words.ts';

interface Props extends HudProps<PuzzleState, PuzzleEvent> {
  readonly views: Views;
  readonly isFirst: boolean;
}

/** A rule is needed for as long as the player thinks, so the newest one's card stays unless there is more to say. */
export function Guide({ session, views, isFirst }: Props): JSX.Element {
  const undoKey = useKeyNames()(UNDO);
  const topic = useWatched(session, (state) => {
    // A move's messages follow that of its step.
    const step = session.messages.findLastIndex(({ many }) => many === nightWords.log.steppedOften);
    const wasHurt = session.messages.slice(step + 1).some(({ figure = 0 }) => figure < 0);
    return topicFor(state, { isFirst, wasHurt });
  });
  const state = useWatched(session, (current) => current).value;
  const tip = useWatched(session, (current) => tipOn(topic.value, current, undoKey));
  const newest = Object.values(views.featuresOf(state)).at(-1);
  if (topic.value !== 'rules' || !newest) return <Advice tip={tip} />;
  return (
    <p class="card message feature-card">
      <FeatureLine feature={newest} />
    </p>
  );
}

function tipOn(topic: Topic, { rules }: PuzzleState, undoKey: string): Tip | undefined {
  const { tips } = words;
  switch (topic) {
    case 'move':
      return { text: tips.move, Picture: () => <NightIcon name="exit" /> };
    case 'cost':
      return { text: tips.cost(rules.energyPerMove), Picture: () => <NightIcon name="coffee" /> };
    case 'turns':
      return { text: tips.turns(rules.movesPerTurn), Picture: () => <NightIcon name="vacuum" /> };
    case 'red':
      return { text: tips.red, Picture: () => <NightIcon name="hurtsHere" /> };
    case 'hurt':
      return { text: tips.hurt(undoKey), Picture: UndoIcon };
    case 'spent':
      return { text: tips.spent, Picture: UndoIcon };
    case 'rules':
      return undefined;
  }
}
