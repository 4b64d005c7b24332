import { afterEach, expect, test, vi } from 'vitest';
import { readDraft } from './drafts.ts';
import { PRESETS } from './presets.ts';
import { formatSpan, HOUR_MS, MINUTE_MS, sayWhen, toLocalText } from './times.ts';

afterEach(() => vi.unstubAllEnvs());

const hoursOf = ({ opensAt, closesAt }) => (Date.parse(closesAt) - Date.parse(opensAt)) / HOUR_MS;
const NEW_YEAR = Date.UTC(2030, 0, 1);

test.each([
  ['Europe/Lisbon', '2030-03-30T23:00', '2030-03-31T03:00', { lengthMs: 3 * HOUR_MS, isAmbiguous: false }],
  ['Europe/Lisbon', '2030-03-31T01:30', '2030-03-31T03:00', { fault: 'skipped' }],
  ['America/New_York', '2030-11-03T01:30', '2030-11-03T02:30', { lengthMs: 2 * HOUR_MS, isAmbiguous: true }],
  ['Asia/Seoul', '2030-01-11T23:30', '2030-01-12T00:30', { request: { opensAt: '2030-01-11T14:30:00.000Z' } }],
  ['UTC', '', '2030-01-12T00:30', { fault: 'missing' }],
  ['UTC', '2030-01-11T23:30', '2030-01-11T00:30', { fault: 'backwards' }],
  ['UTC', '2029-12-31T10:00', '2029-12-31T11:00', { fault: 'past' }],
  ['UTC', '2030-01-01T10:00', '2030-03-01T10:00', { fault: 'long' }],
  ['UTC', '2031-06-01T10:00', '2031-06-01T11:00', { fault: 'far' }],
])('in %s, a round from "%s" to "%s" reads as %o', (zone, opensAt, closesAt, reading) => {
  vi.stubEnv('TZ', zone);
  expect(readDraft({ opensAt, closesAt }, NEW_YEAR)).toMatchObject(reading);
});

test('a Full Day is each game in turn, whatever the clocks do', () => {
  vi.stubEnv('TZ', 'Europe/Lisbon');
  const rounds = PRESETS['full-day'](Date.parse('2030-03-30T23:00Z'));
  expect(rounds.map((round) => [round.game, hoursOf(round)])).toEqual([
    ['printers', 2.5],
    ['roguelike', 2.5],
    ['bungeoppang', 2.5],
  ]);
  expect(rounds.slice(1).map(({ opensAt }) => opensAt)).toEqual(rounds.slice(0, -1).map(({ closesAt }) => closesAt));
});

test.each([
  // Israel's clocks go forward on a Friday.
  [
    'Asia/Jerusalem',
    '2030-03-27T10:00',
    ['03-27T10', '03-28T00', '03-29T00', '04-01T00', '04-02T00'],
    [14, 24, 23, 24, 24],
  ],
  [
    'America/New_York',
    '2030-11-01T19:00',
    ['11-04T00', '11-05T00', '11-06T00', '11-07T00', '11-08T00'],
    [24, 24, 24, 24, 24],
  ],
])('in %s, a Work Week from %s keeps to local midnights and working days', (zone, start, openings, hours) => {
  vi.stubEnv('TZ', zone);
  const rounds = PRESETS['work-week'](new Date(start).getTime());
  expect(rounds.map(({ opensAt }) => toLocalText(Date.parse(opensAt)).slice(5, 13))).toEqual(openings);
  expect(rounds.map(hoursOf)).toEqual(hours);
});

test('a span reads in its two largest units', () => {
  const spans = [-5, 272_000, 10 * MINUTE_MS, HOUR_MS, 134 * MINUTE_MS, 51 * HOUR_MS];
  expect(spans.map(formatSpan)).toEqual(['0:00', '4:32', '10 min', '1 h', '2 h 14 min', '2 d 3 h']);
});

test('an open round names the day on which it closes only when that is a day or more away', () => {
  const closingIn = (hours) =>
    sayWhen({ opensAt: '2029-12-31T00:00Z', closesAt: new Date(NEW_YEAR + hours * HOUR_MS).toISOString() }, NEW_YEAR);
  expect(closingIn(23)).toMatch(/^Closes in 23 h \(\d+:\d\d/);
  expect(closingIn(24)).toMatch(/^Closes in 24 h \(\w+, Jan/);
});
