import { useLayoutEffect, useState } from 'preact/hooks';
import { useServices } from '../ui/services.ts';

/** The server's time. The component is rendered again each second. */
export function useNow(): number {
  const [, tick] = useState(0);
  useLayoutEffect(() => {
    const timer = setInterval(() => tick(Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);
  return useServices().clock.now();
}
