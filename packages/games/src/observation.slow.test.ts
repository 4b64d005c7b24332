// An observation holds all that a person can see, and nothing more. A new game or mechanic is held to that here.
import { readFileSync } from 'node:fs';
import { GIVE_UP, hashState, inputsFrom, observeRun, Run } from '@out-of-order/engine';
import { describe, expect, test } from 'vitest';
import { GAME_MODULES, GAMES } from './registry.ts';
import { leavesOf, momentsOf, whileAltered } from './testing/moments.ts';
import { SUBJECTS } from './testing/subjects.ts';

const RANDOMNESS = /(^|\.)(seed|key|drawn)$/;
const always = () => true;
const isAway = ({ status }) => status === 'away';
const isUnseen = ({ status }) => status !== 'running';

/** By path in the state: when a value is hidden, given what holds it and the whole state. */
const SECRETS = {
  printers: {
    nextBreakdownAt: always,
    'printers.*.breaksIn': always,
    'printers.*.needs': ({ status }) => status === 'working',
    'interns.*.timer': always,
    'interns.*.x': isAway,
    'interns.*.velocityX': isUnseen,
    'colleagues.*.timer': always,
    'colleagues.*.x': isAway,
    'manager.velocityX': isUnseen,
    'writer.printer': isUnseen,
    'wave.strikesAt': always,
    'wave.breakdownsLeft': always,
    'happeningOrder.*': always,
    'happening.timer': ({ status }) => status === 'quiet',
    'coffee.readyIn': ({ readyIn }) => readyIn > 0,
    'belts.dropsIn': always,
    'belts.turnsIn': ({ turnsIn }, { rules }) => turnsIn > rules.conveyors.reverses?.warnedFor,
    'stacks.swapsIn': ({ swapsIn }, { rules }) => swapsIn > rules.shelves.warnedFor,
    tradesIn: ({ tradesIn, rules }) => tradesIn > rules.secondThoughts.warnedFor,
    'supplies.dealt': always,
    'nappers.*.timer': always,
    'plug.failsIn': always,
    'copier.drawer': ({ status }) => status !== 'open',
    'copier.timer': ({ status }) => status !== 'open',
  },
  roguelike: {},
  bungeoppang: {
    nextArrivalAt: always,
    'moulds.*.lag': ({ cookingTime, lag }, { rules }) => cookingTime === 0 && -lag < rules.windows.doneAt,
    'week.rushAt': ({ rushAt, rules }, { step }) => rushAt - step > rules.rush.warnedFor,
    'pigeon.serial': always,
    'review.backAt': always,
    'customers.*.filling': isWhispered,
    'customers.*.quantity': isWhispered,
  },
};

function isWhispered(customer, { customers, hiddenFrom, step }) {
  return step >= hiddenFrom[customers.indexOf(customer)];
}

/** The pieces of state that are no secret and yet add nothing: they repeat others, or only keep the books. */
const UNSHOWN = {
  printers: 'tally brokenUnpowered asleep hasEnded isInternNear printing lines passers riders',
  roguelike: 'level.start level.furthestColumn level.movesMade level.hasEaten level.hasSplashed',
  bungeoppang: 'arrivals pigeon',
};

const allowedIn = (run) => inputsFrom(0, GIVE_UP).filter((input) => run.allows(input));
const pieceOf = (path) => /^(level\.)?\w+/.exec(path)[0];

describe.each(GAMES)('$id', ({ id }) => {
  const secrets = SECRETS[id] ?? {};

  test('random streams, the seed, hidden timers and what is yet to come make no difference to it', () => {
    const tried = new Set();
    const leaks = new Set();
    for (const { module, state } of momentsOf(id, 20)) {
      const look = () => JSON.stringify(module.observe(state));
      const hidden = leavesOf(state).filter(
        ({ path, owner }) => RANDOMNESS.test(path) || secrets[path]?.(owner, state),
      );
      for (const { path } of hidden) tried.add(path);
      if (whileAltered(hidden, look) === look()) continue;
      const culprits = hidden.filter((leaf) => whileAltered([leaf], look) !== look());
      for (const { path } of culprits.length > 0 ? culprits : hidden) leaks.add(path);
    }
    expect([...leaks]).toEqual([]);
    expect([...tried]).toEqual(expect.arrayContaining([...Object.keys(secrets), expect.stringMatching(RANDOMNESS)]));
  });

  test('every other piece of state shows in it', () => {
    const isShown = new Map();
    for (const { module, state } of momentsOf(id, 20)) {
      const look = () => JSON.stringify(module.observe(state));
      const open = leavesOf(state).filter(({ path }) => !RANDOMNESS.test(path) && secrets[path] !== always);
      for (const piece of new Set(open.map(({ path }) => pieceOf(path)))) {
        if (isShown.get(piece)) continue;
        const leaves = open.filter(({ path }) => pieceOf(path) === piece);
        isShown.set(piece, changes(leaves, look));
      }
    }
    const unshown = [...isShown].filter(([, shown]) => !shown).map(([piece]) => piece);
    expect(unshown.sort()).toEqual(UNSHOWN[id]?.split(' ').sort() ?? []);
  });

  test('it is plain JSON with fields that docs/bots.md describes, and looking changes nothing', () => {
    const fields = new Set();
    for (const { module, run, state } of momentsOf(id, 8)) {
      const before = hashState(state);
      const observation = observeRun(module, run);
      const parsed = JSON.parse(JSON.stringify(observation), (field, value) => fields.add(field) && value);
      expect(observation).toStrictEqual(parsed);
      expect(observation.inputs).toEqual(run.isOver ? [] : allowedIn(run));
      expect(whileAltered(leavesOf(observation), () => hashState(state))).toBe(before);
    }
    const page = readFileSync(new URL('../../../docs/bots.md', import.meta.url), 'utf8');
    const documented = new Set(page.match(/`[^`\n]+`/g).flatMap((code) => code.match(/\w+/g)));
    expect([...fields].filter((field) => /^\D/.test(field) && !documented.has(field))).toEqual([]);
  });
});

/** A state so altered that it cannot be observed at all has been read too. */
function changes(leaves, look) {
  const before = look();
  try {
    return [1, 1000].some((by) => whileAltered(leaves, look, by) !== before);
  } catch {
    return true;
  }
}

test('every version of every variant and level can be observed, and lists the inputs that it allows', () => {
  for (const { module, variant, version } of SUBJECTS) {
    const run = new Run(module.game, { variant, rules: version, seed: 1 });
    expect(observeRun(module, run).inputs).toEqual(allowedIn(run));
  }
});

test.each(GAME_MODULES)('$title: a mechanic that does not say what can be seen of it is an error', (module) => {
  const { state } = new Run(module.game, { variant: 'overtime', seed: 1 });
  const rules = { ...state.rules, mechanics: [...state.rules.mechanics, 'trapdoor'] };
  expect(() => module.observe({ ...state, rules })).toThrow('"trapdoor"');
});
