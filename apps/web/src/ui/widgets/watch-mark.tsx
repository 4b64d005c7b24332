import type { JSX } from 'preact';
import { words } from '../../language/words.ts';
import { Icon } from './icon.tsx';

/** Ends a run's line, and says whether it can be watched yet. */
export function WatchMark({ isWithheld }: { isWithheld: boolean | undefined }): JSX.Element {
  return (
    <span role="img" aria-label={isWithheld ? words.board.withheld : words.viewer.watch}>
      <Icon name={isWithheld ? 'waiting' : 'watch'} />
    </span>
  );
}
