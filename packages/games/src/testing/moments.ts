import { everyStep, Run } from '@out-of-order/engine';
import { GAME_MODULES } from '../registry.ts';
import { RECORDED } from './recorded.ts';

/** About `count` evenly spaced moments of each of a game's recorded expert runs, the last among them. Do not keep one. */
export function* momentsOf(id, count) {
  const module = GAME_MODULES.find(({ game }) => game.id === id);
  for (const { name, replay } of RECORDED.filter((each) => each.replay.game === id && each.name.includes('expert'))) {
    const run = new Run(module.game, replay);
    const inputs = everyStep(replay.inputs);
    const gap = Math.ceil(inputs.length / count);
    for (const input of inputs) {
      if (run.steps % gap === 0) yield { name, module, run, state: run.state };
      run.step(input);
    }
    yield { name, module, run, state: run.state };
  }
}

/** Each number, truth value or text in a state, apart from its rules and its tables of tiles. `*` is any place in a list. */
export function leavesOf(owner, prefix = '', leaves = []) {
  for (const key in owner) {
    const value = owner[key];
    if (key === 'rules' || value === undefined || ArrayBuffer.isView(value)) continue;
    const path = prefix + (Array.isArray(owner) ? '*' : key);
    if (typeof value === 'object') leavesOf(value, `${path}.`, leaves);
    else leaves.push({ path, owner, key, value });
  }
  return leaves;
}

/** What `look` finds while the leaves hold other values. They are then put back. */
export function whileAltered(leaves, look, by = 1021) {
  for (const { owner, key, value } of leaves)
    owner[key] = typeof value === 'number' ? value + by : typeof value === 'boolean' ? !value : 'altered';
  try {
    return look();
  } finally {
    for (const { owner, key, value } of leaves) owner[key] = value;
  }
}
