import { PassThrough, Readable, Writable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { setImmediate } from 'node:timers/promises';
import { everyStep, playWithBot, verify } from '@out-of-order/engine';
import { GAME_MODULES, GAMES } from '@out-of-order/games';
import { expect, test } from 'vitest';
import { BotRun } from './bot-run.ts';
import { converse } from './converse.ts';
import { LONGEST_LINE, MOST_STEPS } from './exchange.ts';
import { readGame } from './flags.ts';

const NIGHT = { game: 'roguelike', variant: 'overtime', rules: 2, seed: 1 };
const OFFICE = { game: 'printers', variant: 'classic', rules: 2, seed: 1 };
const start = (request) => new BotRun(readGame(request.game, request), request);

async function talk(request, ...chunks) {
  const [run, output] = [start(request), new PassThrough()];
  const said = text(output);
  await converse(run, Readable.from(chunks.map((chunk) => Buffer.from(chunk))), output, new AbortController().signal);
  output.end();
  return { run, answers: (await said).trimEnd().split('\n').map(JSON.parse) };
}

test.each(GAME_MODULES)("$title: a bot's inputs get one answer each, and make the same replay", async (module) => {
  const { replay, steps, score } = playWithBot(module, 'novice', { variant: 'overtime', rules: 'current', seed: 1 });
  const { run, answers } = await talk(replay, replay.inputs.map((held) => `${JSON.stringify(held)}\n`).join(''));
  expect(answers.map(({ over }) => over)).toEqual([...replay.inputs.map(() => false), true]);
  expect(Object.keys(answers[0])).toEqual(['step', 'score', 'over', 'observation']);
  expect(answers.at(-1)).toMatchObject({ step: steps, score, observation: { inputs: [] } });
  expect(run.replay).toEqual(replay);
});

test('CRLF, blank lines, spaces, a byte-order mark and lines in pieces are read as clean input is', async () => {
  const clean = await talk(NIGHT, '[8,1]\n[8,1]\n');
  const untidy = await talk(
    NIGHT,
    [0xef],
    [0xbb, 0xbf],
    ' [ 8 , 1 ]\t\r',
    '\n\r\n  \n[8',
    `,1]${' '.repeat(LONGEST_LINE)}`,
  );
  expect(untidy.answers).toEqual(clean.answers);
  expect(clean.answers.map(({ step }) => step)).toEqual([0, 1, 2]);
});

test.each([
  ['right', 'not JSON'],
  ['[8,1', 'not JSON'],
  ['8', 'not a list of two'],
  ['[8]', 'not a list of two'],
  ['[8,1,1]', 'not a list of two'],
  ['["8",1]', 'input must be a whole number from 0 to 255, not the text "8"'],
  ['[256,1]', 'input must be a whole number from 0 to 255, not 256'],
  ['[8,0]', 'steps must be a whole number from 1 to 1000000, not 0'],
  ['[8,1.5]', 'not 1.5'],
  ['[8,1e999]', 'not Infinity'],
  [`[8,${MOST_STEPS + 1}]`, 'not 1000001'],
  [`[8,${' '.repeat(LONGEST_LINE)}1]`, 'the most is 1000'],
  ['[16,1]', 'Input 16 is not allowed on step 2: no perk is on offer. The inputs now are 2, 4, 8, 255.'],
  ['[3,1]', 'it is not a move'],
  ['[1,1]', 'it is blocked by a wall'],
  ['[4,2]', "not allowed on step 3: it is blocked by the floor's edge. None of the line's steps was played"],
])('a bad line names its cause and changes nothing: %#', async (line, cause) => {
  const clean = await talk(NIGHT, '[8,1]\n[8,1]\n');
  const { run, answers } = await talk(NIGHT, `[8,1]\n${line}\n[8,1]\n`);
  expect(answers).toEqual(clean.answers.toSpliced(2, 0, { error: expect.stringContaining(cause) }));
  expect(run.replay).toEqual(clean.run.replay);
});

test.each([
  ['printers', 'classic', 3, 'it holds opposite directions'],
  ['printers', 'classic', 16, 'this run has no dash'],
  ['printers', 'overtime', 19, 'it holds opposite directions'],
  ['printers', 'overtime', 32, 'it is no sum of directions and the dash'],
  ['bungeoppang', 'overtime', 17, 'the griddle has no such mould'],
  ['bungeoppang', 'overtime', 47, 'the bag has no such place'],
  ['bungeoppang', 'overtime', 50, 'the shop has no such offer now'],
  ['bungeoppang', 'overtime', 20, 'it names nothing at the stall'],
  ['bungeoppang', 'career-post-room-lunch', 2, 'the stall has no such filling'],
])('in %s %s, input %i is refused because %s', (game, variant, input, why) => {
  expect(start({ game, variant, rules: 'current', seed: 1 }).play(input, 1).reason).toContain(`step 1: ${why}.`);
});

test('while perks are on offer, a move is refused for that reason', () => {
  const run = start(NIGHT);
  const inputs = everyStep(playWithBot(readGame(NIGHT.game, NIGHT), 'expert', NIGHT).replay.inputs);
  while (!run.report().observation.offer.length) run.play(inputs.shift(), 1);
  expect(run.play(8, 1).reason).toContain('the offer of perks must be answered first');
});

test('steps and lines past the end of the run are dropped', async () => {
  const { run, answers } = await talk(OFFICE, `[0,${MOST_STEPS}]\n[0,1]\nnonsense\n`);
  expect(answers.map(({ over }) => over)).toEqual([false, true]);
  expect(verify(GAMES, run.replay)).toMatchObject({ valid: true, steps: answers[1].step });
});

test('a bot that does not read is not listened to until it does', async () => {
  const [run, input, unanswered] = [start(OFFICE), new PassThrough(), []];
  const output = new Writable({ highWaterMark: 1, write: (_chunk, _encoding, done) => unanswered.push(done) });
  const ended = converse(run, input, output, new AbortController().signal);
  input.end('[0,1]\n');
  await setImmediate();
  expect(run.standing.steps).toBe(0);
  unanswered[0]();
  await setImmediate();
  expect(run.standing.steps).toBe(1);
  unanswered[1]();
  await ended;
});
