import type { AnyLook } from '@out-of-order/protocol';
import type { JSX } from 'preact';
import { cycle } from '../../stage/maths.ts';
import { useLoaded } from '../hooks.ts';

const BACKGROUNDS = ['#9fd0ff', '#ffe08a', '#ffb9a3', '#bfe8c6', '#8fd6d0', '#ffc9d8'] as const;

interface Props {
  readonly look: AnyLook | undefined;
  /** The player's id picks the colour behind them, so that two who look alike still differ. */
  readonly id?: string | undefined;
  readonly isBareheaded?: boolean;
}

/** It is decorative, and 2 em wide. Its drawing is fetched when the first one is shown. */
export function Avatar({ look, id = '', isBareheaded = false }: Props): JSX.Element {
  const loading = useLoaded(() => import('./portrait.tsx'), []);
  const background = cycle(
    BACKGROUNDS,
    [...id].reduce((sum, letter) => sum + letter.charCodeAt(0), 0),
  );
  return (
    <span class="avatar illustration" style={{ background }} data-outfit={look?.outfit}>
      {loading.status === 'loaded' && <loading.value.Portrait look={look} isBareheaded={isBareheaded} />}
    </span>
  );
}
