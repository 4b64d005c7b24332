import { checkName } from '../apps/api/src/names/names.ts';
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
      const fingerprints = [`case ${checked.caseFingerprint}`, `look ${checked.lookFingerprint}`];
      const spelling = name.toUpperCase();
      if (fingerprints.some((each) => (owners.get(each) ?? spelling) !== spelling)) taken++;
      for (const each of fingerprints) owners.set(each, spelling);
    }
    return {
      goal: `At most 1 in ${inFigures(1 / MOST_REFUSED)} of the ${inFigures(names.length)} names in ${source} is refused`,
      measured: `${refused.length} (${refused.join(', ')}), and ${taken} look like another`,
      met: refused.length <= names.length * MOST_REFUSED,
    };
  });
}
