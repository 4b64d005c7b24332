// Plays After Hours by trying moves on clones of the run, and prints the replay: npx tsx bot.ts 7 > run.json
import { appendInput, createReplay, type HeldInput, Run } from 'out-of-order/engine';
import { observe, type RoguelikeObservation, roguelike, type State } from 'out-of-order/games';

type Night = Run<State<RoguelikeObservation>>;

/** One way to play on from the start of a search. */
interface Line {
  readonly run: Night;
  readonly inputs: readonly number[];
  readonly seen: ReturnType<typeof observe<RoguelikeObservation>>;
}

/** How many lines are followed at once, and for how many moves at most. */
const WIDTH = 12;
const DEPTH = 40;

/** The inputs that reach the next level with the most energy or, failing that, the highest score. */
function crossLevel(run: Night): readonly number[] {
  const start: Line = { run, inputs: [], seen: observe(run) };
  const hasCrossed = ({ seen }: Line): boolean => seen.level > start.seen.level;
  const ends: Line[] = [];
  let lines = [start];
  for (let depth = 1; lines.length > 0; depth++) {
    const longer = lines.flatMap((line) => line.seen.inputs.map((input) => extend(line, input)));
    const hasEnded = (line: Line): boolean => line.run.isOver || hasCrossed(line) || depth === DEPTH;
    ends.push(...longer.filter(hasEnded));
    lines = mostPromising(longer.filter((line) => !hasEnded(line)));
  }
  const worthOf = (line: Line): number =>
    hasCrossed(line) ? start.run.score + 100 + line.seen.energy : line.run.score;
  return ends.reduce((best, line) => (worthOf(line) > worthOf(best) ? line : best)).inputs;
}

function extend(line: Line, input: number): Line {
  const run = line.run.clone();
  run.step(input);
  return { run, inputs: [...line.inputs, input], seen: observe(run) };
}

/** The best line to each tile, so that the search spreads over the floor. */
function mostPromising(lines: readonly Line[]): Line[] {
  const byTile = new Map<number, Line>();
  for (const line of lines.toSorted((a, b) => promiseOf(b.seen) - promiseOf(a.seen)))
    if (!byTile.has(line.seen.player)) byTile.set(line.seen.player, line);
  return [...byTile.values()].slice(0, WIDTH);
}

/** The energy that would be left at the exit, after a straight walk or one by way of a snack. */
function promiseOf({ floor, player, exit, energy, moveCost, snacks = [] }: RoguelikeObservation): number {
  const width = floor[0]?.length ?? 1;
  const walk = (from: number, to: number): number =>
    moveCost * (Math.abs((from % width) - (to % width)) + Math.abs(Math.floor(from / width) - Math.floor(to / width)));
  const detours = snacks.map(({ tile, gain }) => gain - walk(player, tile) - walk(tile, exit));
  return energy + Math.max(-walk(player, exit), ...detours);
}

const run = new Run(roguelike, { variant: 'classic-8x8', rules: 'current', seed: Number(process.argv[2] ?? 1) });
const inputs: HeldInput[] = [];
while (!run.isOver) {
  for (const input of crossLevel(run)) {
    run.step(input);
    appendInput(inputs, input);
  }
}
console.log(JSON.stringify(createReplay(run.setup, inputs)));
console.error(`Scored ${run.score} in ${run.steps} moves.`);
