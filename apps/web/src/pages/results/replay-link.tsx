import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Session } from '../../play/session.ts';
import { runPath, UNSENT_RUN } from '../paths.ts';
import { useVisit } from '../visit.ts';
import { useDelivery } from './standing.tsx';

interface Props {
  readonly session: Session;
  readonly seconds?: number;
  readonly class: string;
  /** For a link that is only an icon. */
  readonly label?: string;
  readonly children: ComponentChildren;
}

/** Leads to a moment of the run just played, whether or not the server has that run. */
export function ReplayLink({ session: { admission, recording }, seconds, label, ...rest }: Props): JSX.Element {
  const { unsentRuns } = useVisit();
  const delivery = useDelivery(admission.value);
  // A counter would start again after a reload, and match addresses that the history still holds.
  const unsent = useMemo(() => UNSENT_RUN + Math.random().toString(36).slice(2), [recording]);
  return (
    <a
      {...rest}
      href={runPath(delivery?.status === 'verified' ? delivery.receipt.id : unsent, seconds)}
      aria-label={label}
      title={label}
      onClick={() => unsentRuns.set(unsent, recording.replay)}
    />
  );
}
