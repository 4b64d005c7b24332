import type { JSX } from 'preact';
import { words } from '../../language/words.ts';
import type { Rival } from '../../online/rivals.ts';
import type { VariantView } from '../../play/variant.ts';
import { Icon } from '../../ui/widgets/icon.tsx';
import { PlayerName } from '../../ui/widgets/player-name.tsx';
import { runPath } from '../paths.ts';

interface Props {
  readonly variant: VariantView;
  readonly rival: Rival;
  readonly score: number;
  readonly isTakeover: boolean;
}

/** The two scores of a race or a takeover, the better one first. */
export function RaceResult({ variant, rival, score, isTakeover }: Props): JSX.Element {
  const kind = isTakeover ? 'takeover' : 'race';
  const rivalIcon = isTakeover ? 'watch' : 'ghost';
  const sign = Math.sign(score - rival.score);
  const rows = [
    <li key="own" aria-current="true">
      <Icon name="player" /> <span>{isTakeover ? words.takeover.thisTry : words.board.you}</span>{' '}
      <b>{variant.formatScore(score)}</b>
    </li>,
    <li key="rival">
      <Icon name={rivalIcon} /> <PlayerName player={rival.run?.player ?? rival} />{' '}
      <b>{variant.formatScore(rival.score)}</b>
    </li>,
  ];
  return (
    <div class="standing">
      <div class="verdict" role="status">
        <Icon name={sign > 0 ? 'trophy' : rivalIcon} />
        <div>
          <b>{words[kind].outcomes[sign + 1]}</b>
          <p class="aside">{`${words.unranked}. ${words.wasUnrankedBecause[kind]}`}</p>
          {variant.earlierVersion && <p class="aside">{words.underEarlierRules(variant.earlierVersion)}</p>}
        </div>
      </div>
      <ol class="race-result">{sign < 0 ? rows.toReversed() : rows}</ol>
      <a class="button" href={runPath(rival.id)}>
        <Icon name="watch" /> {words[kind].watchRival}
      </a>
    </div>
  );
}
