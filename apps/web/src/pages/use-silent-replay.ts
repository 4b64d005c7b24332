import { type AnyReplay, verify } from '@out-of-order/engine';
import { useMemo } from 'preact/hooks';
import { everyFrame } from '../play/frames.ts';
import type { GameAudio } from '../play/game-client.ts';
import type { LoadedGame } from '../play/loaded-game.ts';
import { Playback } from '../play/playback.ts';
import { useListeners } from '../ui/hooks.ts';
import { useServices } from '../ui/services.ts';

const SILENCE: GameAudio = { react() {}, update() {}, end() {} };
/** How long the ending stays on show. */
const LINGER_MS = 3000;

/** The server may have rules that this client lacks. */
export function canPlay({ client }: LoadedGame, replay: AnyReplay): boolean {
  return verify([client.game], replay).valid;
}

/** Shows the last `mostMs` of a replay, where the most is going on, with no sound. At the end it calls back, and begins again. */
export function useSilentReplay(game: LoadedGame, replay: AnyReplay, mostMs: number, onEnd?: () => void): Playback {
  const { stage } = useServices();
  const playback = useMemo(() => new Playback({ ...game, audio: SILENCE }, replay), [game, replay]);
  useListeners(
    (signal) => {
      let lingeredMs = 0;
      function begin(): void {
        lingeredMs = 0;
        playback.seek(playback.length - mostMs / playback.stepMs);
        playback.isPlaying.value = true;
      }
      begin();
      everyFrame(signal, (frameMs) => {
        playback.frame(frameMs);
        stage.render(playback.diorama, frameMs);
        if (!playback.isPlaying.peek()) lingeredMs += frameMs;
        if (lingeredMs < LINGER_MS) return;
        onEnd?.();
        begin();
      });
    },
    [playback],
  );
  return playback;
}
