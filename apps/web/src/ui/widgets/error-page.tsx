import type { ComponentChildren, JSX } from 'preact';
import { words } from '../../language/words.ts';
import { usePageTitle } from '../hooks.ts';
import { HomeLink } from './home-button.tsx';
import { Icon } from './icon.tsx';
import { StageWindow } from './stage-window.tsx';

interface Props {
  readonly title: string;
  readonly detail: string;
  readonly children?: ComponentChildren;
}

/** A whole page that says what went wrong, and links to the title screen. */
export function ErrorPage({ title, detail, children }: Props): JSX.Element {
  usePageTitle(title);
  return (
    <main class="centred">
      <StageWindow />
      <div class="panel error-page" role="alert">
        <Icon name="warning" />
        <h1>{title}</h1>
        <p>{detail}</p>
        <div class="actions">
          {children}
          <HomeLink />
        </div>
      </div>
    </main>
  );
}

export function NotFound(): JSX.Element {
  return <ErrorPage {...words.errors.notFound} />;
}
