import type { BoardEntry } from '@out-of-order/protocol';
import type { JSX } from 'preact';
import { namePlayers } from '../../online/rivals.ts';
import type { VariantView } from '../../play/variant.ts';
import { Avatar } from '../../ui/widgets/avatar.tsx';
import { BotBadge } from '../../ui/widgets/player-name.tsx';
import { boardWords } from './words.ts';

/** A board's first three. Those who tie stand equally high. */
export function Podium({ variant, leaders }: { variant: VariantView; leaders: readonly BoardEntry[] }): JSX.Element {
  return (
    <ol class="podium illustration" aria-label={boardWords.podium}>
      {leaders.map((entry) => (
        <li key={entry.run} data-rank={entry.rank}>
          <div class="podium-faces">
            {(entry.players ?? [entry.player]).map(
              (player) => player && <Avatar key={player.id} look={player.look} id={player.id} />,
            )}
          </div>
          <div class="podium-step">
            <b>
              {entry.rank}
              {(entry.players ?? [entry.player]).some((player) => player?.bot) && <BotBadge />}
            </b>
            <bdi>{namePlayers(entry)}</bdi>
            <small>{variant.formatScore(entry.score)}</small>
          </div>
        </li>
      ))}
    </ol>
  );
}
