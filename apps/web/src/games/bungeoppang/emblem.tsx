import type { JSX } from 'preact';
import { Drawing } from '../../ui/widgets/icon.tsx';

export function Emblem(): JSX.Element {
  return (
    <Drawing>
      <path d="M2 25Q8 10 21 11q9 0 13 9l11-6q-3 11 0 21l-11-6q-5 9-14 9Q7 38 2 25z" fill="#f2a23c" />
      <path d="M16 16q5 9 0 17M23 18q4 3 0 6 4 3 0 7" stroke="#a8501a" stroke-width="2.5" />
      <path d="M10 22v.1" stroke-width="4" />
    </Drawing>
  );
}
