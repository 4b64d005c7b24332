import type { ComponentChildren, JSX } from 'preact';
import { usePageTitle } from '../hooks.ts';
import { StageWindow } from './stage-window.tsx';

/** A panel beside the office. */
export function MenuPage({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  usePageTitle(title);
  return (
    <main class="menu-page">
      <StageWindow />
      <section class="panel">{children}</section>
    </main>
  );
}
