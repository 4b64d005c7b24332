import type { RoguelikeEvent, RoguelikeState } from '@out-of-order/games/roguelike';
import { moveCost } from '@out-of-order/games/roguelike';
import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import type { HudProps } from '../../../play/game-client.ts';
import { useWatched } from '../../../play/use-watched.ts';
import { Advice, type Tip } from '../../../ui/hud/advice.tsx';
import { NightIcon } from '../hud/icons.tsx';
import { above, lookOf } from '../moves.ts';
import { momentOf } from '../outlook.ts';
import { type Goal, type Lesson, lessonFor } from './lesson.ts';
import { words } from './words.ts';

/** In tiles: just above the thing that it points at. */
const POINTER_HEIGHT = { snack: 1, exit: 0.3 } as const;

/** Teaches the first two floors: how to move, what energy is for, and then the machines. */
export function Coach({ session }: HudProps<RoguelikeState, RoguelikeEvent>): JSX.Element {
  const position = useWatched(session, (state) => state);
  const moment = useWatched(session, momentOf);
  const lesson = useComputed(() => (moment.value ? lessonFor(position.value) : undefined));
  const tip = useWatched(session, (state): Tip | undefined => {
    const now = lesson.value;
    if (!now) return undefined;
    if ('move' in now) return tipOnMove(now);
    const { thing, tile } = now.goal;
    const at = session.diorama.toScreen(above(state.rules, tile, POINTER_HEIGHT[thing === 'exit' ? 'exit' : 'snack']));
    return { ...tipOnGoal(now, state), at };
  });
  return <Advice tip={tip} />;
}

/** It points at nothing, since a pointer over the next tile would be taken for an arrow. */
function tipOnMove({ topic, move }: Extract<Lesson, { move: number }>): Tip {
  const { way, dx, dz } = lookOf(move);
  return {
    text: words[topic](words.ways[way]),
    Picture: () => (
      <span class="coach-way" style={{ rotate: `${Math.atan2(dz, dx)}rad` }}>
        <NightIcon name="stepHere" />
      </span>
    ),
  };
}

function tipOnGoal({ topic, goal: { thing } }: Extract<Lesson, { goal: Goal }>, state: RoguelikeState): Tip {
  const { rules } = state;
  if (topic === 'turns') return { text: words.turns(rules.movesPerTurn), Picture: () => <NightIcon name="vacuum" /> };
  if (topic === 'steps') return { text: words.steps, Picture: () => <NightIcon name="nextStep" /> };
  const text = thing === 'exit' ? words.exit : words.snack(moveCost(state), rules.snacks.gain[thing]);
  return { text, Picture: () => <NightIcon name={thing} /> };
}
