import type { Tournament } from '@out-of-order/protocol';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { CUES } from '../../play/cues.ts';
import { cycle, range, scatter } from '../../stage/maths.ts';
import { PALETTE } from '../../stage/palette.ts';
import { useServices } from '../../ui/services.ts';
import { Avatar } from '../../ui/widgets/avatar.tsx';
import { Icon } from '../../ui/widgets/icon.tsx';
import { nameWinners } from './sharing.ts';
import { leagueWords } from './words.ts';

const CONFETTI = 28;
const COLOURS = [PALETTE.white, PALETTE.blue, PALETTE.green, '#ff8fb8'] as const;

/** The first time that a browser shows it, it comes with confetti and a fanfare. */
export function WinnerCard({ tournament }: { tournament: Tournament }): JSX.Element {
  const { memory, speaker } = useServices();
  const lesson = `winner.${tournament.id}`;
  const [isNews] = useState(!memory.lessons.value.includes(lesson));
  useLayoutEffect(() => {
    if (!isNews) return;
    speaker.play(CUES.fanfare);
    memory.noteLearnt(lesson);
  }, []);
  const { winners } = tournament;
  return (
    <div class="winner-card illustration" role="status">
      {isNews &&
        range(CONFETTI).map((index) => (
          <i
            key={index}
            style={{
              left: `${scatter(index, 0, 100)}%`,
              background: cycle(COLOURS, index),
              animationDelay: `${scatter(index + CONFETTI, 0, 1.6)}s`,
            }}
          />
        ))}
      {winners.slice(0, 2).map(({ id, look }) => (
        <Avatar key={id} id={id} look={look} />
      ))}
      <b>{leagueWords.tournament.wins(nameWinners(tournament), winners.length)}</b>
      <Icon name="trophy" />
    </div>
  );
}
