import type { Today } from '@out-of-order/protocol';
import { addDays, dayOf, startOf } from '@out-of-order/protocol';
import { useLayoutEffect, useState } from 'preact/hooks';
import { useLoaded } from '../ui/hooks.ts';
import { useServices } from '../ui/services.ts';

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
  const [, tick] = useState(0);
  const now = clock.now();
  const date = dayOf(now);

  const loading = useLoaded(async () => {
    const today = await api.readToday(memory.identity.value?.token);
    clock.set(Date.parse(today.now));
    return today;
  }, [date, memory.identity.value?.token, outbox.deliveries.value]);
  useLayoutEffect(() => {
    const timer = setInterval(() => tick(Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);

  return {
    today: loading.status === 'loaded' ? loading.value : undefined,
    now,
    date,
    msLeft: startOf(addDays(date, 1)) - now,
  };
}
