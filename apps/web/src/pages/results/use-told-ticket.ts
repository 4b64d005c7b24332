import { useLayoutEffect } from 'preact/hooks';
import { useServices } from '../../ui/services.ts';

/** The results screen shows this run's verdict. If the player moves on before it is known, a notice takes over. */
export function useToldTicket(ticket: string | undefined): void {
  const { notices, outbox } = useServices();
  useLayoutEffect(() => {
    if (ticket === undefined) return undefined;
    notices.toldTickets.value = new Set(notices.toldTickets.peek()).add(ticket);
    return () => {
      const status = outbox.deliveries.peek().get(ticket)?.status;
      if (status === 'verified' || status === 'refused') return;
      notices.toldTickets.value = new Set([...notices.toldTickets.peek()].filter((told) => told !== ticket));
    };
  }, [ticket]);
}
