import type { Filling } from '@out-of-order/games/bungeoppang';
import type { JSX } from 'preact';
import { Drawing } from '../../../ui/widgets/icon.tsx';

const BEANS = [
  [24, 14, -15],
  [14, 31, 25],
  [34, 32, -35],
] as const;

const PICTURES: Readonly<Record<Filling, () => JSX.Element>> = {
  'red-bean': () => (
    <>
      {BEANS.map(([x, y, turn]) => (
        <g key={x} transform={`translate(${x} ${y}) rotate(${turn})`}>
          <ellipse rx="11" ry="8" fill="#b23a48" />
          <path d="M-4-2h7" stroke="#ffd9d4" stroke-width="2.5" />
        </g>
      ))}
    </>
  ),
  // A round of cream with a swirl in it, as in the tub.
  custard: () => (
    <>
      <circle cx="24" cy="24" r="20" fill="#ffdf52" />
      <path d="M24 24q5-1 5 3 0 5-7 4-7-2-5-10 3-8 12-6 7 2 8 10" stroke="#d98a10" />
    </>
  ),
  'sweet-potato': () => (
    <>
      <path d="M4 44Q6 20 26 8l15 16Q28 42 4 44z" fill="#9350b8" />
      <ellipse cx="34" cy="15" rx="8" ry="12" transform="rotate(-43 34 15)" fill="#ffa436" />
      <path d="M15 32l3 2M21 24l3 3" stroke-width="2" />
    </>
  ),
};

export function FillingIcon({ filling }: { filling: Filling }): JSX.Element {
  return (
    <span class="filling">
      <Drawing>{PICTURES[filling]()}</Drawing>
    </span>
  );
}
