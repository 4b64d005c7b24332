import { type Context, createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Input } from '../input/input.ts';
import type { Online } from '../online/online.ts';
import type { GameLoader } from '../play/loaded-game.ts';
import type { Speaker } from '../stage/sound/speaker.ts';
import type { Stage } from '../stage/stage.ts';
import type { Store } from '../storage/store.ts';
import type { NoticeBoard } from './notice-board.ts';

/** The parts that the whole client shares. `main.tsx` builds each of them once. */
export interface Services extends Store, Online {
  readonly stage: Stage;
  readonly speaker: Speaker;
  readonly input: Input;
  readonly games: GameLoader;
  readonly notices: NoticeBoard;
}

export const ServicesContext: Context<Services | undefined> = createContext<Services | undefined>(undefined);

export const useServices = (): Services => useProvided(ServicesContext);

/** The value of a context that has no default. */
export function useProvided<Value>(context: Context<Value | undefined>): Value {
  const value = useContext(context);
  if (value === undefined) throw new Error('A component is outside the provider of a context that it needs.');
  return value;
}
