import type { JSX } from 'preact';
import { words } from '../../language/words.ts';
import { Icon } from './icon.tsx';

export function HomeButton({ to = '/', label = words.home }: { to?: string; label?: string }): JSX.Element {
  return (
    <a class="button square" href={to} aria-label={label} title={label}>
      <Icon name="home" />
    </a>
  );
}

/** For a page that has no other way on. */
export function HomeLink(): JSX.Element {
  return (
    <a class="button home-link" href="/">
      <Icon name="home" /> {words.home}
    </a>
  );
}
