// Renders every tune and effect through the game's own synthesiser. `npm run sounds` prints the figures.
import { expect, test } from 'playwright/test';
import { GAMES } from '../packages/games/src/registry.ts';
import { soundProblems } from '../scripts/sound/checks.ts';
import { Studio } from '../scripts/sound/studio.ts';

/** A game with one fault in each sound. Nothing exports or lists them, so they also show that new sounds are found. */
const FAULTY = {
  'games/faulty/sounds.ts': `import { beeps } from '../../play/cues.ts';
    const neverCalled = (pitch) => beeps('sine', [pitch], 0.1, 0.2);
    const SILENT = [{ wave: 'sine', pitch: 880, length: 0.2, volume: 0 }];
    const CLIPPING = [{ wave: 'noise', pitch: 3000, length: 0.004, volume: 400, attack: 0.001 }];
    const BY_EVENT = { loud: beeps('sine', [2000], 0.8, 0.5), faint: beeps('sine', [4000], 0.1, 0.02) };
    const COVERED = [{ wave: 'sine', pitch: 880, length: 0.1, volume: 0.1 }];
    const LOW = [{ wave: 'noise', pitch: 90, length: 1, volume: 1 }];
    const voice = (pitch) => [{ wave: 'sine', pitch, length: 0.3, volume: 0.3 }];
    const TUNE = {
      tempo: { calm: 120, frantic: 120 },
      layers: [{ from: 0, notes: 'A5 . A5 .', voice }, { from: 1, notes: 'E5 . .', voice }],
    };`,
};

const isPlanted = (text) => text.includes('faulty/');
const tone = (change) => ({ wave: 'sine', pitch: 880, length: 0.2, volume: 0.1, ...change });
let studio;
let readings;

test.beforeAll(async ({ browser }) => {
  studio = await Studio.open(await browser.newPage(), FAULTY);
  readings = await studio.measureAll();
});

test.afterAll(() => studio?.close());

test('no sound is silent, clips or is lost, and every game is as loud as the others', () => {
  const real = readings.filter(({ name }) => !isPlanted(name));
  expect(soundProblems(real, studio.sites).filter((problem) => !isPlanted(problem))).toEqual([]);
  for (const { id } of GAMES) {
    const kinds = real.filter(({ name }) => name.startsWith(`${id}/`)).map(({ kind }) => kind);
    expect(new Set(kinds)).toEqual(new Set(['effect', 'tune', 'play', 'pile-up']));
  }
});

test('a new sound is found by itself, and its fault is named', () => {
  const problems = soundProblems(readings, studio.sites).filter(isPlanted).join('\n');
  for (const fault of [
    'SILENT is silent',
    'CLIPPING clips',
    'BY_EVENT.loud is too loud',
    'BY_EVENT.faint is too quiet',
    'COVERED is covered by the music',
    'LOW is too low for a phone',
    'TUNE@0 is too loud',
    'TUNE@1 has a seam',
    'games/faulty/sounds.ts:2:36 was not rendered',
  ])
    expect(problems).toContain(fault);
});

test('a lower volume changes how loud a sound is, and not how it dies away', async () => {
  const full = await studio.measure([{ sound: [tone()], time: 0 }]);
  const low = await studio.measure([{ sound: [tone()], time: 0, setting: 0.2 }]);
  expect(low.peak - full.peak).toBeCloseTo(40 * Math.log10(0.2), 1);
  expect(low.loudness - full.loudness).toBeCloseTo(low.peak - full.peak, 1);
});

test('a sound that is asked for many times at once is played once', async () => {
  const note = { sound: [tone()], time: 0 };
  const once = await studio.measure([note]);
  expect((await studio.measure([note, note, note])).loudness).toBeCloseTo(once.loudness, 1);
  expect((await studio.measure([note, { ...note, time: 0.1 }])).loudness).toBeGreaterThan(once.loudness + 2);
});
