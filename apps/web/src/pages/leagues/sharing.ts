// A tournament's standings, for a chat and for a spreadsheet.
import { hasEnded, isolateName, type Round, type Tournament } from '@out-of-order/protocol';
import { CATALOGUE, findEntry } from '../../games/catalogue.ts';
import { language } from '../../language/language.ts';
import { words } from '../../language/words.ts';
import { type VariantView, viewVariant } from '../../play/variant.ts';
import { leagueWords } from './words.ts';

const MEDALS = ['🥇', '🥈', '🥉'];

export function variantOf(round: Round): VariantView {
  return viewVariant(findEntry(round.game) ?? CATALOGUE[0], { variant: round.variant, rules: round.rules });
}

/** Who has won, in a few words. */
export function nameWinners({ winners }: Pick<Tournament, 'winners'>): string {
  const named = winners.length > 3 ? winners.slice(0, 2) : winners;
  const rest = named === winners ? [] : [leagueWords.tournament.andMore(winners.length - named.length)];
  return new Intl.ListFormat(language).format([...named.map(({ name }) => isolateName(name)), ...rest]);
}

/** An invisible joiner keeps a name such as @everyone from calling the whole chat, and one such as a.com from being a link. */
function inertName(name: string): string {
  return isolateName(name.replace(/[@#<[]|[.:](?=\S)/g, '$&\u2060'));
}

export function standingsAsText(leagueName: string, tournament: Tournament, now: number): string {
  const says = leagueWords.tournament;
  const heading = `🏆 ${inertName(leagueName)} · ${inertName(tournament.name)}: ${hasEnded(tournament, now) ? says.final : says.soFar}`;
  const lines = tournament.standings.map(
    ({ rank, player, points }) =>
      `${MEDALS[rank - 1] ?? `${rank}.`} ${inertName(player.name)} · ${says.inPoints(points)}`,
  );
  return [heading, ...lines].join('\n');
}

/** A spreadsheet may split on the other separator than ours, so no formula may begin after either. */
function inertCell(text: string): string {
  return text.replace(/[,;](?=[\s"]*[=+\-@＝＋－＠])/g, "$&'");
}

export async function standingsAsCsv({ rounds, standings }: Tournament): Promise<string> {
  const { stringify } = await import('csv-stringify/browser/esm/sync');
  const says = leagueWords.tournament;
  const columns = rounds.map((round) => ({ variant: variantOf(round), name: leagueWords.round.number(round.number) }));
  const heading = [
    words.board.rank,
    words.board.player,
    says.total,
    ...columns.flatMap(({ name, variant }) => [`${name}: ${says.points}`, `${name}: ${variant.title}`]),
  ];
  const rows = standings.map(({ rank, player, points, results }) => [
    rank,
    inertCell(player.name),
    points,
    ...columns.flatMap(({ variant }, index) => {
      const result = results[index];
      return result ? [result.points, variant.formatScore(result.score)] : ['', ''];
    }),
  ]);
  return stringify([heading, ...rows], {
    // Excel needs the mark to read the file as UTF-8, and in Portuguese it splits on semicolons.
    bom: true,
    delimiter: language === 'pt' ? ';' : ',',
    record_delimiter: 'windows',
    escape_formulas: true,
  });
}
