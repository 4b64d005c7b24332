import type { JSX } from 'preact';
import { PALETTE } from '../../stage/palette.ts';
import { Drawing } from '../../ui/widgets/icon.tsx';

export function Emblem(): JSX.Element {
  return (
    <Drawing>
      <path d="M15 15V4h18v11" fill={PALETTE.white} />
      <rect x="7" y="33" width="34" height="11" rx="3" fill={PALETTE.slate} />
      <rect x="3" y="13" width="42" height="25" rx="6" fill={PALETTE.paper} />
      <rect x="9" y="18" width="30" height="15" rx="4" fill={PALETTE.red} stroke="none" />
      <path d="M14 22l6 6m0-6l-6 6M28 22l6 6m0-6l-6 6" stroke={PALETTE.white} />
    </Drawing>
  );
}
