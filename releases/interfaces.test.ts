import { describe, expect, test } from 'vitest';
import { ROOT } from '../scripts/lib/process.js';
import { answerBreaks } from './lib/answer-breaks.ts';
import { commandBreaks, readCommands } from './lib/commands.ts';
import { exportBreaks } from './lib/export-breaks.ts';
import { readExports } from './lib/exports.ts';
import { readOpenApi } from './lib/openapi.ts';
import { openApiBreaks } from './lib/openapi-breaks.ts';
import { RELEASES } from './lib/releases.ts';
import { effectsOf, readerOf, samplesIn } from './lib/settings.ts';
import { readVerdicts } from './lib/verdicts.ts';

test('the first release is pinned', () => {
  expect(RELEASES.map(({ name }) => name)).toContain('f9e7321');
});

describe.each(RELEASES)('a program written against $name keeps', (release) => {
  test('its routes and fields', async () => {
    expect(openApiBreaks(release.json('openapi.json'), await readOpenApi(ROOT))).toEqual([]);
  });

  test('its commands and flags', async () => {
    expect(commandBreaks(release.json('commands.json'), await readCommands(ROOT))).toEqual([]);
  });

  test('its settings', async () => {
    const pinned = release.json('settings.json');
    expect(effectsOf(await readerOf(ROOT), samplesIn(pinned))).toEqual(pinned);
  });

  test('its imports', async () => {
    const pinned = release.json('exports.json');
    expect(exportBreaks(pinned, await readExports(ROOT, Object.keys(pinned)))).toEqual([]);
  });

  test('its replay files, with their scores, hashes and events', async () => {
    expect(answerBreaks(release.json('verdicts.json'), await readVerdicts(ROOT, release))).toEqual([]);
  });
});
