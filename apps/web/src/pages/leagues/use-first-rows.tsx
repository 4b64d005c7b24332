import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useServices } from '../../ui/services.ts';
import { leagueWords } from './words.ts';

const AT_FIRST = 30;

/** Gives the beginning of a long list with the player's own row, and a button that shows the rest. */
export function useFirstRows<Row>(
  rows: readonly Row[],
  idOf: (row: Row) => string,
): [readonly Row[], JSX.Element | null] {
  const ownId = useServices().memory.identity.value?.id;
  const [isWhole, setWhole] = useState(false);
  const first = rows.filter((row, index) => isWhole || index < AT_FIRST || idOf(row) === ownId);
  if (first.length === rows.length) return [rows, null];
  return [
    first,
    <button key="all" type="button" class="button" onClick={() => setWhole(true)}>
      {leagueWords.showAll(rows.length)}
    </button>,
  ];
}
