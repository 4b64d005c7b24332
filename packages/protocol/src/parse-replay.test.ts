import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MAX_REPLAY_BYTES, parseAnyReplay, parseReplay } from './parse-replay.ts';
import { printReplay } from './replay-file.ts';

const replay = {
  format: 1,
  game: 'printers',
  variant: 'classic',
  rules: 1,
  seed: 42,
  daily: false,
  inputs: [
    [0, 45],
    [255, 1],
  ],
};
const text = JSON.stringify(replay);
const changed = (fields) => JSON.stringify({ ...replay, ...fields });

test('printing then parsing gives the same replay', () => {
  const inputs = fc.array(fc.tuple(fc.nat(255), fc.integer({ min: 1 })));
  fc.assert(
    fc.property(fc.record({ seed: fc.integer({ min: 0, max: 0xffffffff }), daily: fc.boolean(), inputs }), (fields) => {
      const original = { ...replay, ...fields };
      expect(parseReplay(Buffer.from(printReplay(original)))).toEqual({ valid: true, replay: original });
    }),
  );
});

test.each([
  ['a byte-order mark', Buffer.from(`\uFEFF${text}`)],
  ['UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
  ['UTF-16 without a mark', Buffer.from(text, 'utf16le')],
  ['indentation and CRLF', Buffer.from(JSON.stringify(replay, null, '\t').replaceAll('\n', '\r\n'))],
  ['keys in another order', Buffer.from(JSON.stringify(Object.fromEntries(Object.entries(replay).reverse())))],
  ['unknown keys', Buffer.from(changed({ note: 'my best' }))],
  ['daily left out', Buffer.from(changed({ daily: undefined }))],
])('a file saved with %s is the same replay', (_, bytes) => {
  expect(parseReplay(bytes)).toEqual({ valid: true, replay });
});

test.each([
  ['', 'empty'],
  [text.slice(0, -9), 'cut short'],
  ['[]', 'expected object'],
  [changed({ format: 3 }), 'format: this program reads formats 1 and 2'],
  [changed({ format: 2 }), "format: this is a team's replay"],
  [changed({ seed: 4_294_967_296 }), 'seed: Too big'],
  [changed({ format: undefined }), 'format: expected the number 1'],
  [changed({ format: 0 }), 'format: expected the number 1'],
  [changed({ format: '1' }), 'format: Invalid input: expected a number without quotes'],
  [changed({ rules: '1' }), 'rules: Invalid input: expected a number without quotes'],
  [changed({ seed: '42' }), 'seed: Invalid input: expected a number without quotes'],
  [text.replace('[255,1]', '["255",1]'), 'inputs: item 1: expected a number without quotes'],
  [text.replace('[0,45]', '[0,"45"]'), 'inputs: item 0: expected a number without quotes'],
  [changed({ inputs: undefined }), 'inputs: expected a list'],
  [
    changed({
      inputs: [
        [0, 1],
        [256, 1],
      ],
    }),
    'inputs: item 1 needs an input',
  ],
])('a bad file names its fault: %#', (content, reason) => {
  expect(parseReplay(Buffer.from(content))).toEqual({ valid: false, reason: expect.stringContaining(reason) });
});

test('the limit on size is exact', () => {
  expect(parseReplay(Buffer.from(text.padEnd(MAX_REPLAY_BYTES))).valid).toBe(true);
  expect(parseReplay(Buffer.from(text.padEnd(MAX_REPLAY_BYTES + 1))).reason).toContain('16 MiB');
});

test('any bytes get a refusal, not an exception', () => {
  fc.assert(
    fc.property(
      fc.oneof(
        fc.uint8Array(),
        fc.json().map((json) => Buffer.from(json)),
      ),
      (bytes) => {
        expect(parseReplay(bytes).valid).toBe(false);
      },
    ),
  );
});

const TEAM = {
  format: 2,
  game: 'printers',
  variant: 'overtime',
  rules: 2,
  seed: 1,
  daily: false,
  seats: [[[0, 5]], [[1, 5]]],
};
const parseTeam = (change) => parseAnyReplay(new TextEncoder().encode(JSON.stringify({ ...TEAM, ...change })));

test("a team's replay is read, and printed as it was", () => {
  expect(JSON.parse(printReplay(parseTeam({ note: 'mine' }).replay))).toEqual(TEAM);
});

test.each([
  [{ seats: undefined, inputs: [[0, 5]] }, 'seats: '],
  [{ seats: 2 }, 'seats: expected a list of 2 to 4 logs'],
  [{ seats: [[[0, 5]], [['1', 5]]] }, 'without quotes'],
  [{ seats: [[[0, 5]], [[1, 6]]] }, 'last 5, 6 steps'],
  [{ format: '2' }, 'without quotes'],
])("a team's replay with %j is refused for its own format's reason", (change, reason) => {
  expect(parseTeam(change).reason).toContain(reason);
});
