import type { Today } from '@out-of-order/protocol';
import { addDays, dayOf, startOf } from '@out-of-order/protocol';
import { useLoaded } from '../ui/hooks.ts';
import { useServices } from '../ui/services.ts';
import { useNow } from './use-now.ts';

export interface TodayView {
  /** Undefined until the server has answered. */
  readonly today: Today | undefined;
  readonly now: number;
  readonly date: string;
  readonly msLeft: number;
}

/** The day and its countdown, by the server's clock where it can be had, and always in UTC. */
export function useToday(): TodayView {
  const { api, clock, memory, outbox } = useServices();
  const now = useNow();
  const date = dayOf(now);

  const loading = useLoaded(async () => {
    const today = await api.readToday(memory.identity.value?.token);
    clock.set(Date.parse(today.now));
    return today;
  }, [date, memory.identity.value?.token, outbox.deliveries.value]);

  return {
    today: loading.status === 'loaded' ? loading.value : undefined,
    now,
    date,
    msLeft: startOf(addDays(date, 1)) - now,
  };
}
