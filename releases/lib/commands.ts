import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { outputOf, programOf, runNode } from './program.ts';

export interface Usage {
  /** As in the usage line: `<needed>`, `[optional]` or `<many...>`. */
  readonly arguments: readonly string[];
  /** Each flag with its value, written likewise. Empty for a switch. */
  readonly flags: Readonly<Record<string, string>>;
}

/** By the words that call the command, such as `out-of-order moderate hide`. */
export type Commands = Readonly<Record<string, Usage>>;

/** Every documented command of a built checkout, as `--help` tells it. */
export async function readCommands(checkout: string): Promise<Commands> {
  async function explore(name: string, args: readonly string[]): Promise<Commands> {
    const { usage, subcommands } = parseHelp(outputOf(await runNode(checkout, [...args, '--help'])));
    const below = await Promise.all(subcommands.map((word) => explore(`${name} ${word}`, [...args, word])));
    return Object.assign({ [name]: usage }, ...below);
  }
  const { scripts } = JSON.parse(readFileSync(join(checkout, 'package.json'), 'utf8')) as { scripts: { bot: string } };
  // The npm script itself might rebuild the checkout.
  const bot = ['--import', 'tsx', ...scripts.bot.split(' ').slice(-1)];
  return { ...(await explore('out-of-order', [programOf(checkout)])), ...(await explore('npm run bot', bot)) };
}

function parseHelp(help: string): { usage: Usage; subcommands: string[] } {
  const placeholdersIn = (text: string): string[] => text.match(/<.*?>|\[.*?\]/g) ?? [];
  // A term is indented by two spaces, and two more part it from its description.
  const terms = [...help.matchAll(/^ {2}(\S.*?)(?: {2}|$)/gm)].map(([, term = '']) => term);
  const flags = terms
    .filter((term) => term.startsWith('-'))
    .flatMap((term) => (term.match(/(?<!\S)-[\w-]+/g) ?? []).map((flag) => [flag, placeholdersIn(term).join(' ')]));
  const [usageLine = ''] = help.split('\n');
  const hasCommands = usageLine.includes('[command]');
  return {
    usage: {
      arguments: placeholdersIn(usageLine).filter((word) => word !== '[options]' && word !== '[command]'),
      flags: Object.fromEntries(flags),
    },
    subcommands: terms
      .filter((term) => hasCommands && !/^(-|help\b)/.test(term))
      .flatMap((term) => term.replace(/ .*/, '').split('|')),
  };
}

/** The ways of calling `pinned` that `given` no longer takes. */
export function commandBreaks(pinned: Commands, given: Commands): string[] {
  return Object.entries(pinned).flatMap(([name, before]) => {
    const after = given[name];
    const faults = after ? [...argumentBreaks(before, after), ...flagBreaks(before, after)] : ['the command is gone'];
    return faults.map((fault) => `${name}: ${fault}`);
  });
}

/** A placeholder may be renamed, made optional, or made to take many. */
function stillTakes(before: string, after: string): boolean {
  if (before === '' || after === '') return before === after;
  const isNowNeeded = before.startsWith('[') && after.startsWith('<');
  return !isNowNeeded && (after.includes('...') || !before.includes('...'));
}

function argumentBreaks(pinned: Usage, given: Usage): string[] {
  const changed = pinned.arguments.flatMap((before, index) => {
    const after = given.arguments[index] ?? '';
    return stillTakes(before, after) ? [] : `${before} is ${after ? `now ${after}` : 'gone'}`;
  });
  const added = given.arguments.slice(pinned.arguments.length).filter((word) => word.startsWith('<'));
  return [...changed, ...added.map((word) => `${word} is now needed`)];
}

function flagBreaks(pinned: Usage, given: Usage): string[] {
  return Object.entries(pinned.flags).flatMap(([flag, before]) => {
    const after = given.flags[flag];
    if (after === undefined) return `${flag} is gone`;
    return stillTakes(before, after) ? [] : `${flag} now takes ${after || 'no value'}`;
  });
}
