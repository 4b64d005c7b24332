import { STEPS_PER_SECOND } from '@out-of-order/engine';
import type { StallEvent, StallState } from '@out-of-order/games/bungeoppang';
import { CLICK, rushOf, streakPercent } from '@out-of-order/games/bungeoppang';
import type { JSX } from 'preact';
import { formatNumber } from '../../../language/numbers.ts';
import { words as sharedWords } from '../../../language/words.ts';
import type { HudProps } from '../../../play/game-client.ts';
import { useCards, useWatched } from '../../../play/use-watched.ts';
import { cycle } from '../../../stage/maths.ts';
import { ChoicePanel } from '../../../ui/hud/choice-panel.tsx';
import { Bulletin } from '../../../ui/hud/readout.tsx';
import { Slot } from '../../../ui/hud/slots.tsx';
import { Drawing } from '../../../ui/widgets/icon.tsx';
import { views } from '../mechanics/views.ts';
import { words } from '../words.ts';

type Props = HudProps<StallState, StallEvent>;

const toSeconds = (steps: number): number => Math.ceil(steps / STEPS_PER_SECOND);

export function Shop({ session }: Props): JSX.Element | null {
  const week = useWatched(session, (state) => state.week).value;
  const offer = useWatched(session, (state) => state.week?.offer).value;
  const left = useWatched(session, (state) => toSeconds(state.week?.shopClosesIn ?? 0)).value;
  const cardOf = useCards(session, views);
  if (!week || !offer?.length) return null;
  const note = words.shop.note(
    cycle(words.days, week.day + 1),
    formatNumber(week.rules.targets[week.day + 1] ?? 0),
    left,
  );
  return (
    <Slot name="banner">
      <ChoicePanel
        session={session}
        title={words.shop.title}
        note={note}
        choices={offer.map(cardOf)}
        firstInput={CLICK.shop}
      />
    </Slot>
  );
}

export function Streak({ session }: Props): JSX.Element | null {
  const percent = useWatched(session, streakPercent).value;
  const cardOf = useCards(session, views);
  if (percent === 100) return null;
  const { name, Picture } = cardOf('streak');
  return (
    <span class="tag streak-tag" key={percent} title={name}>
      <Drawing>
        <Picture />
      </Drawing>
      ×{formatNumber(percent / 100)}
    </span>
  );
}

export function RushBulletin({ session }: Props): JSX.Element | null {
  const rush = useWatched(session, rushOf).value;
  const untilRush = useWatched(session, ({ week, step }) => toSeconds((week?.rushAt ?? step) - step)).value;
  const bonus = useWatched(session, ({ week }) => week?.rules.rush.bonusPercent ?? 0).value;
  const cardOf = useCards(session, views);
  if (!rush) return null;
  const { name, Picture } = cardOf('rush');
  return (
    <Bulletin Picture={Picture} isUnderWay={rush === 'on'}>
      {rush === 'on' ? words.rushOn(bonus) : sharedWords.comingIn(name, untilRush)}
    </Bulletin>
  );
}
