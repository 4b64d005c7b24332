import type { Player } from '@out-of-order/protocol';
import type { JSX } from 'preact';
import { words } from '../../language/words.ts';
import { PALETTE } from '../../stage/palette.ts';
import { Drawing } from './icon.tsx';

/** A name, and after a bot's its badge. No name can pass for the badge, which is not text alone. */
export function PlayerName({ player: { name, bot } }: { player: Pick<Player, 'name' | 'bot'> }): JSX.Element {
  return (
    <>
      <bdi>{name}</bdi>
      {bot && <BotBadge />}
    </>
  );
}

export function BotBadge(): JSX.Element {
  return (
    <span class="tag bot-badge">
      <Robot />
      <span>{words.board.bot}</span>
    </span>
  );
}

export function Robot(): JSX.Element {
  return (
    <Drawing>
      <path d="M24 14V7M3 24v9M45 24v9" stroke-width="4" />
      <circle cx="24" cy="6" r="4" fill={PALETTE.yellow} />
      <rect x="8" y="14" width="32" height="29" rx="7" fill={PALETTE.white} />
      <path d="M18 23v4M30 23v4M18 35h12" stroke-width="4.500" />
    </Drawing>
  );
}
