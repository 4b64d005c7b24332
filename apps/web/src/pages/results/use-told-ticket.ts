import { useLayoutEffect } from 'preact/hooks';
import { toldTickets } from '../../ui/notices.tsx';
import { outbox } from '../../ui/runtime.ts';

/** The results screen tells this run's fate. If the player moves on before it is known, a notice takes over. */
export function useToldTicket(ticket: string | undefined): void {
  useLayoutEffect(() => {
    if (ticket === undefined) return undefined;
    toldTickets.value = new Set(toldTickets.peek()).add(ticket);
    return () => {
      const status = outbox.deliveries.peek().get(ticket)?.status;
      if (status === 'verified' || status === 'refused') return;
      toldTickets.value = new Set([...toldTickets.peek()].filter((told) => told !== ticket));
    };
  }, [ticket]);
}
