import { firstSteps, GIVE_UP, playWithBot, verify } from '@out-of-order/engine';
import { GAME_MODULES, GAMES } from '@out-of-order/games';
import { bungeoppang, CLICK } from '@out-of-order/games/bungeoppang';
import { describe, expect, test } from 'vitest';
import { SafeStorage } from '../storage/safe-storage.ts';
import { RealTimeSession } from './real-time-session.ts';
import { SaveSlot } from './save-slot.ts';
import { partsFor } from './testing/parts.ts';
import { TurnBasedSession } from './turn-based-session.ts';

const SEED = 7;
const AT = 12;

describe.each(GAME_MODULES)('taking over a replay of $game.id', (module) => {
  const { game, bots } = module;
  const { replay } = playWithBot(module, 'novice', { variant: game.variants[0].name, seed: SEED });
  const opening = firstSteps(replay.inputs, AT);

  async function takeOver() {
    const parts = partsFor(
      { game, demo: { createBot: bots.idle, startAt: 0 } },
      { requestTicket: async () => ({ isRanked: false, seed: SEED, reason: 'takeover' }) },
    );
    parts.plan = { ...replay, opening };
    const session =
      game.pace === 'real-time'
        ? new RealTimeSession(parts)
        : new TurnBasedSession(parts, new SaveSlot(SafeStorage.inMemory(), game.id));
    const passUntil = async (isThere) => {
      for (let frames = 0; !isThere() && frames < 1000; frames++) await session.frame(10);
    };
    const start = async () => {
      session.start();
      await passUntil(() => session.phase.value === 'playing');
    };
    await start();
    return { session, parts, start, passUntil };
  }

  test('every try begins at the same moment, and is a whole replay that is never sent', async () => {
    const { session, parts, start, passUntil } = await takeOver();
    for (let tries = 0; tries < 2; tries++) {
      expect([session.recording.inputs, session.hasBegun]).toEqual([opening, false]);
      session.press(bots.expert(session.recording.run.state)());
      await passUntil(() => session.hasBegun);
      session.giveUp();
      const { run, replay: played } = session.recording;
      expect([run.steps, played.inputs.at(-1)]).toEqual([AT + 2, [GIVE_UP, 1]]);
      expect(verify(GAMES, played)).toMatchObject({ valid: true, score: run.score });
      await passUntil(() => session.phase.value === 'results');
      await start();
    }
    expect(parts.submit).not.toHaveBeenCalled();
  });

  test('giving up before a step of one’s own only cancels it', async () => {
    const { session, parts } = await takeOver();
    session.giveUp();
    expect([session.phase.value, session.recording.run.steps]).toEqual(['ready', AT]);
    expect(parts.writeBest).not.toHaveBeenCalled();
  });
});

test('the click that starts a takeover of the stall is played, where that of a new run only starts it', async () => {
  const firstInputs = [];
  for (const opening of [[[0, AT]], undefined]) {
    const parts = partsFor({ game: bungeoppang });
    parts.plan.opening = opening;
    const session = new RealTimeSession(parts);
    session.press(CLICK.mould);
    for (let frames = 0; !session.hasBegun && frames < 1000; frames++) await session.frame(10);
    firstInputs.push(session.recording.inputs.at(-1)[0]);
  }
  expect(firstInputs).toEqual([CLICK.mould, 0]);
});
