import type { JSX } from 'preact';
import { Icon } from '../../ui/widgets/icon.tsx';
import { boardWords } from './words.ts';

/** Goes beside the name of a league's member who has won its tournaments. */
export function Trophies({ count }: { count: number | undefined }): JSX.Element | null {
  if (!count) return null;
  return (
    <span class="trophies" role="img" aria-label={boardWords.trophies(count)} title={boardWords.trophies(count)}>
      <Icon name="trophy" />
      {count > 1 && count}
    </span>
  );
}
