import { expect, test } from 'vitest';
import { nameWinners, standingsAsCsv, standingsAsText } from './sharing.ts';

const END = Date.UTC(2030, 0, 8);

const tournamentOf = (...names) => ({
  name: 'Full Day',
  endsAt: new Date(END).toISOString(),
  rounds: [1, 2].map((number) => ({ number, game: 'printers', variant: 'classic', rules: 2 })),
  standings: names.map((name, index) => ({
    rank: index + 1,
    player: { name },
    points: 10 - index,
    results: [{ points: 10 - index, score: 600 }, null],
  })),
});

test('the text for a chat has a line for each player, and no name in it calls anybody or is a link', () => {
  const text = standingsAsText('Third Floor', tournamentOf('Ada', '@everyone', '<!here>', 'evil.example'), END);
  expect(text.replaceAll('\u2060', '').split('\n')).toEqual([
    '🏆 Third Floor · Full Day: final standings',
    '🥇 Ada · 10 points',
    '🥈 @everyone · 9 points',
    '🥉 <!here> · 8 points',
    '4. evil.example · 7 points',
  ]);
  expect(text).not.toMatch(/@everyone|<!here|evil\.example/);
  expect(standingsAsText('Third Floor', tournamentOf('Ada'), END - 1)).toContain('standings so far');
});

test('in the CSV file no name is a formula, whichever separator a spreadsheet splits on', async () => {
  const csv = await standingsAsCsv(tournamentOf('김민준', '=1+1', '+A1', '-2', '@SUM(A1)', '＝1', 'a;=1', 'a, "=1'));
  const [heading, ...rows] = csv.trimEnd().split('\r\n');
  expect(heading).toMatch(/^\ufeffRank,Player,Total,Round 1: Points,Round 1: Printer Panic · Classic,/);
  expect(rows.slice(0, 2)).toEqual(['1,김민준,10,10,0:10.00,,', "2,'=1+1,9,9,0:10.00,,"]);
  expect(rows.flatMap((row) => row.split(/[,;]/)).filter((cell) => /^[\s"]*[=+\-@＝]/.test(cell))).toEqual([]);
});

test('many winners are not all named', () => {
  const of = (names) => nameWinners({ winners: [...names].map((name) => ({ name })) });
  expect([of('A'), of('ABC'), of('ABCDE')]).toEqual(['A', 'A, B, and C', 'A, B, and 3 more']);
});
