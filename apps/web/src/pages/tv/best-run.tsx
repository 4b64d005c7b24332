import type { AnyReplay } from '@out-of-order/engine';
import type { Round } from '@out-of-order/protocol';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { GameEntry } from '../../play/game-client.ts';
import type { LoadedGame } from '../../play/loaded-game.ts';
import { useLoaded } from '../../ui/hooks.ts';
import { HudGrid } from '../../ui/hud/slots.tsx';
import { useServices } from '../../ui/services.ts';
import { useSky } from '../../ui/sky.tsx';
import { InputScope } from '../../ui/use-input.tsx';
import { Avatar } from '../../ui/widgets/avatar.tsx';
import { variantOf } from '../leagues/sharing.ts';
import type { RoundRow } from '../leagues/tables.tsx';
import { useLeaguesApi } from '../leagues/use-leagues-api.ts';
import { leagueWords } from '../leagues/words.ts';
import { useCostumes } from '../use-costumes.ts';
import { canPlay, useSilentReplay } from '../use-silent-replay.ts';
import '../viewer/viewer.css';

/** Longer would keep the standings away. */
const SHOWN_MS = 30_000;

interface Props {
  readonly tvKey: string;
  readonly round: Round;
  readonly best: RoundRow;
  /** Also called at once if it cannot be shown. */
  onEnd(): void;
}

export function BestRun({ tvKey, round, best, onEnd }: Props): JSX.Element {
  const { games, stage } = useServices();
  const api = useLeaguesApi();
  const { entry, formatScore } = variantOf(round);
  const loading = useLoaded(async () => {
    const [game, replay] = await Promise.all([games.load(entry, round.variant), api.readTvReplay(tvKey, best.run)]);
    if (stage.status.peek() !== 'ready' || !canPlay(game, replay)) throw new Error('The replay cannot be shown.');
    return { game, replay };
  }, []);
  useLayoutEffect(() => void (loading.status === 'failed' && onEnd()), [loading.status]);

  return (
    <>
      <section class="card tv-best" aria-label={leagueWords.tv.bestRun}>
        <p class="caption">{leagueWords.tv.bestRun}</p>
        <Avatar look={best.player.look} id={best.player.id} />
        <bdi>{best.player.name}</bdi>
        <b>{formatScore(best.score)}</b>
      </section>
      {loading.status === 'loaded' && (
        <InputScope kind="menu">
          <Replay {...loading.value} entry={entry} best={best} onEnd={onEnd} />
        </InputScope>
      )}
    </>
  );
}

function Replay({
  game,
  replay,
  entry,
  best,
  onEnd,
}: Pick<Props, 'best' | 'onEnd'> & { game: LoadedGame; replay: AnyReplay; entry: GameEntry }): JSX.Element {
  const playback = useSilentReplay(game, replay, SHOWN_MS, onEnd);
  useCostumes(game.scene, [best.player.look]);
  useSky(entry.sky);
  return (
    <div class="replay" data-game={entry.id} inert>
      <HudGrid>
        <game.client.Hud session={playback} />
      </HudGrid>
    </div>
  );
}
