// Prints the levels of every tune and effect, and writes them out to be listened to and looked at.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Command } from 'commander';
import { chromium } from 'playwright';
import { fail, run } from './lib/process.js';
import { chromiumOptions, findProgram, provideChromium } from './lib/programs.js';
import { aboveMusic, soundProblems } from './sound/checks.ts';
import type { Reading } from './sound/page.ts';
import { Studio } from './sound/studio.ts';
import { waveFile } from './sound/wave-file.ts';

const command = new Command('npm run -s sounds --')
  .description('Renders the tunes and effects in Chromium, and prints their levels.')
  .argument('[text]', 'only those with this in their name, such as "printers/" or "ALARM"', '')
  .option('--out <folder>', 'write each as a WAV file and, if SoX is installed, as a spectrogram')
  .parse();
const [text] = command.processedArgs as [string];
const { out } = command.opts<{ out?: string }>();

function printTable(chosen: readonly Reading[], readings: readonly Reading[]): void {
  const width = Math.max(...chosen.map(({ name }) => name.length));
  const print = (name: string, cells: readonly string[]): void =>
    console.log(name.padEnd(width) + cells.map((cell) => cell.padStart(13)).join(''));
  print('', ['Peak, dB', 'LUFS', 'On a phone', 'Above music']);
  for (const reading of chosen) {
    const { name, kind, peak, loudness, loudnessOnPhone } = reading;
    const figures = [peak, loudness, loudnessOnPhone, ...(kind === 'effect' ? [aboveMusic(reading, readings)] : [])];
    print(
      name,
      figures.map((figure) => figure.toFixed(1)),
    );
  }
}

async function writeOut(studio: Studio, chosen: readonly Reading[], folder: string): Promise<void> {
  const sox = findProgram(['sox', 'sox.exe']);
  if (!sox) console.warn('Left out: the spectrograms, because SoX is not installed.');
  mkdirSync(folder, { recursive: true });
  for (const { name, kind } of chosen) {
    const file = join(folder, name.replaceAll('/', '-'));
    writeFileSync(`${file}.wav`, waveFile(await studio.samplesOf(name)));
    const size = ['-x', kind === 'effect' ? '400' : '1600', '-y', '257'];
    const picture = ['spectrogram', ...size, '-z', '80', '-Z', '-10', '-t', name, '-o', `${file}.png`];
    if (sox) await run(sox, ['-V1', `${file}.wav`, '-n', 'remix', '-', 'rate', '20k', ...picture]);
  }
}

await provideChromium();
const browser = await chromium.launch(chromiumOptions());
const studio = await Studio.open(await browser.newPage());
const readings = await studio.measureAll();
const chosen = readings.filter(({ name }) => name.includes(text)).sort((a, b) => a.name.localeCompare(b.name));
if (out && chosen.length > 0) await writeOut(studio, chosen, resolve(process.env.INIT_CWD ?? '', out));
await browser.close();
if (chosen.length === 0) fail(`No sound has "${text}" in its name.`);

printTable(chosen, readings);
const problems = soundProblems(readings, studio.sites).filter((problem) => problem.includes(text));
for (const problem of problems) console.error(problem);
process.exitCode = problems.length > 0 ? 1 : 0;
