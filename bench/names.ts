import { checkName } from '../apps/api/src/players/names.ts';
import { type Check, inFigures } from './report.ts';

const MOST_REFUSED = 1 / 10_000;

/** How many real names are turned away, and how many are taken for an earlier one that is spelt otherwise. */
export async function measureNames(): Promise<Check[]> {
  const { NAME_LISTS } = await import('./name-lists.ts');
  return Object.entries(NAME_LISTS).map(([source, names]) => {
    const refused: string[] = [];
    const owners = new Map<string, string>();
    let taken = 0;
    for (const name of names) {
      const checked = checkName(name);
      if (!checked.valid) {
        refused.push(name);
        continue;
      }
      const keys = [`case ${checked.caseKey}`, `look ${checked.lookKey}`];
      const spelling = name.toUpperCase();
      if (keys.some((key) => (owners.get(key) ?? spelling) !== spelling)) taken++;
      for (const key of keys) owners.set(key, spelling);
    }
    return {
      goal: `At most 1 in ${inFigures(1 / MOST_REFUSED)} of the ${inFigures(names.length)} names in ${source} is refused`,
      measured: `${refused.length} (${refused.join(', ')}), and ${taken} look like another`,
      met: refused.length <= names.length * MOST_REFUSED,
    };
  });
}
