import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { MAX_REPLAY_BYTES } from '@out-of-order/protocol';
import { expect, test } from 'vitest';
import { scratchFolder } from '../testing/harness.ts';
import { expectWritable, readRankedRun } from './run-file.ts';

const RUN = { ticket: 'gzKodObnOuJ1wh70', inputs: [[0, 20]], score: 20 };

function readText(text) {
  const file = join(scratchFolder(), 'run.json');
  writeFileSync(file, text);
  return readRankedRun(file);
}

test('a kept run is read with a byte-order mark and CRLF, up to the limit', async () => {
  const text = `\ufeff${JSON.stringify(RUN)}\r\n`;
  expect(await readText(text + ' '.repeat(MAX_REPLAY_BYTES - Buffer.byteLength(text)))).toEqual(RUN);
});

test.each([
  ['too large', JSON.stringify(RUN).padEnd(MAX_REPLAY_BYTES + 1), `more than ${MAX_REPLAY_BYTES} bytes`],
  ['cut short', JSON.stringify(RUN).slice(0, -1), 'not JSON'],
  ['a plain replay', JSON.stringify({ ...RUN, ticket: undefined }), '"ticket" is missing'],
  ['scored in quotes', JSON.stringify({ ...RUN, score: '20' }), '"score" is missing or malformed'],
])('a file that is %s is refused with the cause', async (_what, text, cause) => {
  await expect(readText(text)).rejects.toThrow(cause);
});

test('a place that cannot be read or written says why', async () => {
  const folder = scratchFolder();
  await expect(readRankedRun(folder)).rejects.toThrow('This is a folder');
  await expect(readRankedRun(join(folder, 'run.json'))).rejects.toThrow('There is no such file.');
  await expect(expectWritable(join(folder, 'nowhere/run.json'))).rejects.toThrow('There is no such folder.');
});
