import { graceEndOf, hasEnded, phaseOf, type Round, type Tournament } from '@out-of-order/protocol';
import type { ComponentChildren, JSX } from 'preact';
import { words } from '../../language/words.ts';
import { Icon } from '../../ui/widgets/icon.tsx';
import { widthOf } from '../leagues/name-width.ts';
import { nameWinners, variantOf } from '../leagues/sharing.ts';
import { formatSpan } from '../leagues/times.ts';
import { leagueWords as says } from '../leagues/words.ts';

/** In letters. Longer words are set smaller. */
const LONGEST_SHOUTED = 26;

interface Props {
  readonly tournament: Tournament | null;
  /** The round that the slide is about. Without one, the card is about what is going on. */
  readonly shown: Round | undefined;
  readonly now: number;
}

export function StatusCard({ tournament, shown, now }: Props): JSX.Element {
  if (!tournament) {
    return (
      <header class="card tv-status">
        <Fact picture={<Icon name="podium" />} caption={words.product} text={says.tournament.none} />
      </header>
    );
  }
  const round = shown ?? currentRound(tournament, now);
  const name = <bdi>{tournament.name}</bdi>;
  if (!round || (!shown && tournament.winners.length > 0)) {
    const { length } = tournament.winners;
    const isEmpty = length === 0 && tournament.standings.length === 0 && hasEnded(tournament, now);
    return (
      <header class="card tv-status" data-won={length > 0}>
        <Fact
          picture={<Icon name="trophy" />}
          caption={name}
          text={
            length > 0
              ? says.tournament.wins(nameWinners(tournament), length)
              : isEmpty
                ? says.tournament.noWinner
                : '…'
          }
        />
      </header>
    );
  }
  const { entry } = variantOf(round);
  const countdown = countdownOf(round, now);
  return (
    <header class="card tv-status">
      <Fact
        picture={<entry.Emblem />}
        caption={
          <>
            {says.round.numberOf(round.number, tournament.rounds.length)} · {name}
          </>
        }
        text={entry.words.title}
      />
      {countdown && (
        <Fact picture={<Icon name="clock" />} caption={countdown.caption} text={formatSpan(countdown.until - now)} />
      )}
    </header>
  );
}

/** The winner's moment, beside a podium that fills the screen. */
export function WinnerBanner({ tournament }: { tournament: Tournament }): JSX.Element {
  const text = says.tournament.wins(nameWinners(tournament), tournament.winners.length);
  return (
    <section class="card tv-winner" role="status" data-long={widthOf(text) > LONGEST_SHOUTED}>
      <Icon name="trophy" />
      <p class="caption">
        <bdi>{tournament.name}</bdi>
      </p>
      <b>{text}</b>
      <p class="tag">{says.tournament.inPoints(tournament.standings[0]?.points ?? 0)}</p>
    </section>
  );
}

function Fact({
  picture,
  caption,
  text,
}: {
  picture: JSX.Element;
  caption: ComponentChildren;
  text: string;
}): JSX.Element {
  return (
    <div>
      {picture}
      <p class="caption">{caption}</p>
      <b data-long={widthOf(text) > LONGEST_SHOUTED}>{text}</b>
    </div>
  );
}

/** The open one that closes first, or else one in its grace, or else the next to open. */
function currentRound({ rounds }: Tournament, now: number): Round | undefined {
  const inPhase = (phase: string, order: 'opensAt' | 'closesAt'): Round | undefined =>
    rounds.filter((round) => phaseOf(round, now) === phase).sort((a, b) => a[order].localeCompare(b[order]))[0];
  return inPhase('open', 'closesAt') ?? inPhase('closing', 'closesAt') ?? inPhase('upcoming', 'opensAt');
}

function countdownOf(round: Round, now: number): { caption: string; until: number } | undefined {
  return {
    upcoming: { caption: says.tv.opensIn, until: Date.parse(round.opensAt) },
    open: { caption: says.tv.timeLeft, until: Date.parse(round.closesAt) },
    closing: { caption: says.tv.lastRuns, until: graceEndOf(round) },
    over: undefined,
  }[phaseOf(round, now)];
}
