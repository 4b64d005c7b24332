// What every game and variant in the registry must do. A new one is tested here without a line being added.
import {
  appendInput,
  createReplay,
  findVariant,
  GIVE_UP,
  isPuzzle,
  playWithBot,
  Run,
  SKILLS,
  verify,
} from '@out-of-order/engine';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { GAMES } from './registry.ts';
import { RECORDED, RECORDED_TEAMS } from './testing/recorded.ts';
import { SUBJECTS } from './testing/subjects.ts';

const ALL_INPUTS = Array.from({ length: GIVE_UP }, (_, input) => input);
const seeds = fc.integer({ min: 0, max: 0xffffffff });
const whims = fc.array(fc.tuple(fc.nat(), fc.integer({ min: 1, max: 90 })), { minLength: 20, maxLength: 60 });

/** Plays legal inputs, picked by a repeating list of whims, until the run ends. */
function flail(run, whimList, onStep = (_input) => {}) {
  const inputs = [];
  const events = [];
  for (let turn = 0; !run.isOver; turn++) {
    const [pick, hold] = whimList[turn % whimList.length];
    const legal = ALL_INPUTS.filter((input) => run.allows(input));
    const input = legal[pick % legal.length];
    if (input === undefined) throw new Error(`No input is allowed on step ${run.steps + 1}.`);
    for (let held = 0; held < hold && !run.isOver && run.allows(input); held++) {
      appendInput(inputs, input);
      run.step(input, (...event) => events.push([run.steps, ...event]));
      onStep(input);
    }
  }
  return { inputs, events };
}

describe.each(SUBJECTS)('$id $variant, rules $version', ({ module, id, variant, version, stepCap, level }) => {
  const { game } = module;
  const start = (seed) => new Run(game, { variant, rules: version, seed });
  // The levels share their mechanics, so each plays fewer.
  const forAnyPlay = (check) => fc.assert(fc.property(seeds, whims, check), { numRuns: level ? 2 : 15 });

  test('the same seed and inputs give the same run', () => {
    forAnyPlay((seed, whimList) => {
      const [first, second] = [start(seed), start(seed)];
      expect(flail(second, whimList)).toEqual(flail(first, whimList));
      expect(second.state).toEqual(first.state);
    });
  });

  test('different seeds give different runs, unless it is a puzzle', () => {
    const hashes = [1, 2, 3].map(
      (seed) => verify(GAMES, playWithBot(module, 'novice', { variant, rules: version, seed }).replay).hash,
    );
    expect(new Set(hashes).size).toBe(isPuzzle({ level }) ? 1 : 3);
  });

  test('a clone of the state continues identically', () => {
    forAnyPlay((seed, whimList) => {
      const run = start(seed);
      let clone = structuredClone(run.state);
      flail(run, whimList, (input) => {
        game.step(clone, input, () => {});
        if (run.steps % 97 === 1) clone = structuredClone(clone);
      });
      expect(clone).toEqual(run.state);
    });
  });

  test('any legal inputs end within the cap, break no invariant, and verify', () => {
    forAnyPlay((seed, whimList) => {
      const run = start(seed);
      const broken = new Set(module.brokenInvariants(run.state));
      const { inputs, events } = flail(run, whimList, () => {
        for (const invariant of module.brokenInvariants(run.state)) broken.add(invariant);
      });
      expect([...broken]).toEqual([]);
      expect(run.steps).toBeLessThanOrEqual(stepCap);
      expect(Number.isInteger(run.score) && run.score >= 0).toBe(true);
      expect(
        events.filter(([, , subject = 0, amount = 0]) => (subject | 0) !== subject || (amount | 0) !== amount),
      ).toEqual([]);
      expect(verify(GAMES, createReplay(run.setup, inputs))).toMatchObject({
        valid: true,
        score: run.score,
        steps: run.steps,
      });
    });
  });

  test('an input that is said to stay allowed does', () => {
    const run = start(1);
    const promised = ALL_INPUTS.filter((input) => run.allows(input) && run.staysAllowed(input));
    const refused = new Set();
    const bot = module.bots.novice(run.state);
    while (!run.isOver) {
      for (const input of promised) if (!run.allows(input)) refused.add(input);
      run.step(bot());
    }
    expect([...refused]).toEqual([]);
  });

  test('the variant describes itself as it is', () => {
    const described = findVariant(game, variant).variant;
    expect(described.newestVersion).toBe(described.versions.length);
    expect(Object.keys(described.medals).filter((medalled) => !described.versions[medalled - 1])).toEqual([]);
  });

  test('a run can be given up at once', () => {
    expect(verify(GAMES, createReplay(start(1).setup, [[GIVE_UP, 1]]))).toMatchObject({ valid: true, steps: 1 });
  });

  test('the longest legal run fits in a submission', () => {
    expect(stepCap * '[255,1],'.length).toBeLessThan(1024 * 1024 - 1000);
  });

  test('it has recorded replays', () => {
    const own = RECORDED.filter(
      ({ replay }) => replay.game === id && replay.variant === variant && replay.rules === version,
    );
    expect(own.length).toBeGreaterThanOrEqual(level ? 1 : SKILLS.length);
  });
});

test.each([...RECORDED, ...RECORDED_TEAMS])('$name keeps its score, length and hash', ({ replay, expected }) => {
  expect(expected.valid).toBe(true);
  expect(verify(GAMES, replay)).toEqual(expected);
});
