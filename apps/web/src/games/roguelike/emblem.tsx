import type { JSX } from 'preact';
import { Drawing } from '../../ui/widgets/icon.tsx';

export function Emblem(): JSX.Element {
  return (
    <Drawing>
      <rect x="3" y="3" width="42" height="42" rx="11" fill="#343a85" />
      <path d="M23 11a13 13 0 1 0 13 17 11 11 0 0 1-13-17z" fill="#ffeebb" stroke="none" />
      <path d="M34 14v.1M37 20v.1" stroke="#ffeebb" />
    </Drawing>
  );
}
