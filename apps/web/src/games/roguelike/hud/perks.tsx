import type { RoguelikeEvent, RoguelikeState } from '@out-of-order/games/roguelike';
import { CHOOSE } from '@out-of-order/games/roguelike';
import type { JSX } from 'preact';
import type { HudProps } from '../../../play/game-client.ts';
import { useCards, useWatched } from '../../../play/use-watched.ts';
import { ChoicePanel } from '../../../ui/hud/choice-panel.tsx';
import { Drawing } from '../../../ui/widgets/icon.tsx';
import { views } from '../mechanics/views.ts';
import { words } from '../words.ts';

type Props = HudProps<RoguelikeState, RoguelikeEvent>;

export function PerkOffer({ session }: Props): JSX.Element | null {
  const offer = useWatched(session, (state) => state.offer).value;
  const cardOf = useCards(session, views);

  if (offer.length === 0) return null;
  const choices = offer.map(cardOf);
  return (
    <ChoicePanel
      session={session}
      title={words.offer.title}
      note={words.offer.note}
      choices={choices}
      firstInput={CHOOSE}
    />
  );
}

export function PerkList({ session }: Props): JSX.Element | null {
  const perks = useWatched(session, (state) => state.perks).value;
  const cardOf = useCards(session, views);
  if (perks.length === 0) return null;
  return (
    <ul class="perk-list" aria-label={words.offer.perks}>
      {perks.map((perk) => {
        const { name, rule, Picture } = cardOf(perk);
        return (
          <li key={perk} title={`${name}: ${rule}`}>
            <Drawing>
              <Picture />
            </Drawing>
            <span>{name}</span>
          </li>
        );
      })}
    </ul>
  );
}
