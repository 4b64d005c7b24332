import type { JSX } from 'preact';
import { words } from '../../language/words.ts';
import { Icon } from './icon.tsx';

export function HomeButton({ to = '/' }: { to?: string }): JSX.Element {
  return (
    <a class="button square" href={to} aria-label={words.home} title={words.home}>
      <Icon name="home" />
    </a>
  );
}
