import { type AnyReplay, findRules, Run } from '@out-of-order/engine';
import type { BoardEntry } from '@out-of-order/protocol';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { LoadedGame } from '../../play/loaded-game.ts';
import type { VariantView } from '../../play/variant.ts';
import { useLoaded } from '../../ui/hooks.ts';
import { useServices } from '../../ui/services.ts';
import { useCostumes } from '../use-costumes.ts';
import { type Show, useShow } from '../use-show.ts';
import { canPlay, useSilentReplay } from '../use-silent-replay.ts';

const SHOWN_MS = 90_000;

interface Props {
  readonly variant: VariantView;
  /** Left out if there is none, or if its replay may not be watched yet. */
  readonly leader: BoardEntry | undefined;
}

/** The game that a board belongs to, with its leader's run playing. The board works just as well if this never loads. */
export function BoardScene({ variant, leader }: Props): JSX.Element | null {
  const { api, games } = useServices();
  const loading = useLoaded(async () => {
    const [game, replay] = await Promise.all([
      games.load(variant.entry, variant.name),
      leader && api.readReplay(leader.run, undefined).catch(() => undefined),
    ]);
    return { game, replay: replay && canPlay(game, replay) ? replay : undefined };
  }, [leader?.run]);
  if (loading.status !== 'loaded') return null;
  const { game, replay } = loading.value;
  return replay && leader ? (
    <LeadersRun game={game} replay={replay} leader={leader} />
  ) : (
    <EmptyFloor game={game} variant={variant} />
  );
}

function LeadersRun({ game, replay, leader }: { game: LoadedGame; replay: AnyReplay; leader: BoardEntry }): null {
  useSilentReplay(game, replay, SHOWN_MS);
  useCostumes(
    game.scene,
    (leader.players ?? [leader.player]).map((player) => player?.look),
  );
  return null;
}

function EmptyFloor({ game: { client, scene }, variant }: { game: LoadedGame; variant: VariantView }): null {
  const show = useMemo((): Show => {
    const request = { variant: variant.name, rules: 'current', seed: 1 } as const;
    // The server may have a variant that this client lacks. The scene then shows what it last did.
    if (findRules(client.game, request).valid) scene.show(new Run(client.game, request));
    return { diorama: scene.diorama, update: (elapsed) => scene.update(1, elapsed) };
  }, [scene]);
  useShow(show);
  useCostumes(scene, [useServices().career.look]);
  return null;
}
