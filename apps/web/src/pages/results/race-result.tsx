import type { JSX } from 'preact';
import { words } from '../../language/words.ts';
import type { Rival } from '../../online/rivals.ts';
import type { VariantView } from '../../play/variant.ts';
import { Icon } from '../../ui/widgets/icon.tsx';
import { runPath } from '../paths.ts';

interface Props {
  readonly variant: VariantView;
  readonly rival: Rival;
  readonly score: number;
}

/** The two scores of a race, the winner's first. */
export function RaceResult({ variant, rival, score }: Props): JSX.Element {
  const sign = Math.sign(score - rival.score);
  const rows = [
    <li key="own" aria-current="true">
      <Icon name="player" /> <span>{words.board.you}</span> <b>{variant.formatScore(score)}</b>
    </li>,
    <li key="rival">
      <Icon name="ghost" /> <bdi>{rival.name}</bdi> <b>{variant.formatScore(rival.score)}</b>
    </li>,
  ];
  return (
    <div class="standing">
      <div class="verdict" role="status">
        <Icon name={sign > 0 ? 'trophy' : 'ghost'} />
        <div>
          <b>{words.race.outcomes[sign + 1]}</b>
          <p class="aside">{`${words.unranked}. ${words.wasUnrankedBecause.race}`}</p>
        </div>
      </div>
      <ol class="race-result">{sign < 0 ? rows.toReversed() : rows}</ol>
      <a class="button" href={rival.run ? runPath(rival.run.id) : '/watch'}>
        <Icon name="watch" /> {words.race.watchGhost}
      </a>
    </div>
  );
}
