import { distance, MOVES } from '@out-of-order/games/roguelike';
import { describe, expect, test } from 'vitest';
import { seenFrom } from '../../../stage/camera-angle.ts';
import { describeSurroundings } from '../describe.ts';
import { lookOf } from '../moves.ts';
import { CAMERA_PITCH, CAMERA_YAW } from '../scene/piece.ts';
import { positionsOf } from '../testing/positions.ts';
import { arrangeLabels } from './arrange.ts';
import { labelsOf } from './labels.ts';

const project = (point) => seenFrom({ yaw: CAMERA_YAW, pitch: CAMERA_PITCH }, point);

const SEEDS = { 'classic-6x6': 4, 'classic-8x8': 3, overtime: 3 };

function* manyPositions(rules, seedsByVariant = SEEDS) {
  for (const [variant, seeds] of Object.entries(seedsByVariant))
    for (let seed = 1; seed <= seeds; seed++) yield* positionsOf('novice', { variant, seed, rules });
}

/** What a move really takes beyond its own price, found by playing it. */
function play(run, move) {
  const after = run.clone();
  let lost = 0;
  after.step(move, (event, _subject, amount) => {
    if (event === 'enemy-attacked' || event === 'puddle-splashed') lost += amount;
  });
  return { lost, isOver: after.isOver };
}

function isTrue(label, { lost, isOver }) {
  if (label?.picture === 'skull') return label.suffix === '?' || isOver;
  const shown = Number(label?.text.match(/\d+/)[0] ?? 0);
  return !isOver && (label?.text.endsWith('?') ? lost <= shown : lost === shown);
}

describe.each([1, 'current'])('under rules %s', (rules) => {
  test('on a phone, every move shows and says what it costs', () => {
    const untrue = [];
    const kinds = new Set();
    for (const run of manyPositions(rules)) {
      const labels = arrangeLabels(run.state, project, 28);
      const sentences = describeSurroundings(run.state).split('. ');
      for (const move of MOVES.filter((each) => run.allows(each))) {
        const label = labels.find((each) => each.move === move);
        const said = sentences.find((sentence) => sentence.startsWith(`${lookOf(move).way}:`));
        const outcome = play(run, move);
        const isSaid = outcome.isOver
          ? /(ends|may end) the night/.test(said)
          : /lose from|may end/.test(said) || Number(said.match(/will lose (\d+)/)?.[1] ?? 0) === outcome.lost;
        kinds.add(label?.kind);
        if (!isTrue(label, outcome) || !isSaid) untrue.push({ ...run.setup, steps: run.steps, label, said, outcome });
      }
    }
    expect(untrue).toEqual([]);
    expect(kinds).toEqual(new Set([undefined, 'price', 'fatal']));
  });

  test('no two labels touch at any zoom, and few that are near her go without a place', () => {
    const touching = [];
    const near = { wanted: 0, placed: 0 };
    for (const { state, setup, steps } of manyPositions(rules, { ...SEEDS, 'classic-24x24': 1 })) {
      const zoom = [12, 20, 28, 36, 48, 90][steps % 6];
      const placed = arrangeLabels(state, project, zoom);
      placed.forEach(({ box }, index) => {
        const touches = ({ box: other }) =>
          2 * Math.abs(box.x - other.x) <= box.width + other.width &&
          2 * Math.abs(box.y - other.y) <= box.height + other.height;
        if (placed.slice(0, index).some(touches)) touching.push({ ...setup, steps, zoom });
      });
      if (zoom !== 28) continue;
      const isNear = ({ tile }) => distance(state.rules, state.player, tile) <= 2;
      near.wanted += labelsOf(state).filter(isNear).length;
      near.placed += placed.filter(isNear).length;
    }
    expect(touching).toEqual([]);
    expect(near.placed / near.wanted).toBeGreaterThan(0.9);
  });
});
