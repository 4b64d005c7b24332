import type { JSX } from 'preact';
import { useLoaded } from '../ui/hooks.ts';
import { useServices } from '../ui/services.ts';

/** Keeps the tower alive behind the menus. They work just as well if it never loads. */
export function Backdrop(): JSX.Element | null {
  const canDraw = useServices().stage.status.value !== 'unsupported';
  const loading = useLoaded(async () => (canDraw ? import('./tower/tower.tsx') : undefined), [canDraw]);
  return loading.status === 'loaded' && loading.value ? <loading.value.Tower /> : null;
}
