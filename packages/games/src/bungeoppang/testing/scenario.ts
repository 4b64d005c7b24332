import { CLASSIC_1 } from '../classic.ts';
import { bungeoppang } from '../game.ts';
import { CLICK, FILLINGS, NO_CLICK } from '../stall.ts';

const LETTERS = { b: 'red-bean', c: 'custard', s: 'sweet-potato' };

/**
 * A stall to which nobody comes unless asked for. The bag is drawn with a letter for each bread's filling, a capital
 * if it is perfect. Orders are written as in `2b`.
 */
export function scenario({ bag = '', orders = [], arrivals = false, seed = 1, rules = CLASSIC_1 } = {}) {
  const state = bungeoppang.start(rules, { seed, daily: false });
  [...bag].forEach((letter, index) => {
    Object.assign(state.bag[index], { filling: LETTERS[letter.toLowerCase()], isPerfect: !(letter in LETTERS) });
  });
  orders.forEach(([count, letter], index) => {
    const quantity = Number(count);
    Object.assign(state.customers[index], {
      status: 'waiting',
      filling: LETTERS[letter],
      ordered: quantity,
      quantity,
      patience: 150_000,
    });
  });

  const log = [];
  /** Plays one step, and gives its events. */
  function play(input) {
    const from = log.length;
    if (!arrivals) state.nextArrivalAt = 1_000_000;
    bungeoppang.step(state, input, (event, subject, amount) => log.push({ step: state.step, event, subject, amount }));
    return log.slice(from).map(({ event }) => event);
  }
  const wait = (steps) => Array.from({ length: steps }, () => play(NO_CLICK)).flat();
  const mould = (index = 0) => play(CLICK.mould + index);

  return {
    state,
    play,
    wait,
    mould,
    tub: (letter) => play(CLICK.filling + FILLINGS.indexOf(LETTERS[letter])),
    customer: (index = 0) => play(CLICK.customer + index),
    /** Clicks the first mould when the side that is down has had exactly this many steps. */
    mouldAfter(steps) {
      wait(steps - state.moulds[0].cookingTime);
      return mould();
    },
    logOf: (event) => log.filter((entry) => entry.event === event),
    bag: () =>
      state.bag
        .map(({ filling, isPerfect }) => {
          const letter = Object.keys(LETTERS).find((key) => LETTERS[key] === filling) ?? '.';
          return isPerfect ? letter.toUpperCase() : letter;
        })
        .join(''),
  };
}

/** A scenario in which the first mould has just been filled. */
export function filled(options = {}) {
  const stall = scenario(options);
  stall.mould();
  stall.mould();
  return stall;
}
