import type { ComponentChildren, JSX } from 'preact';
import { words } from '../../language/words.ts';
import { usePageTitle } from '../hooks.ts';
import { Icon } from './icon.tsx';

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
      <div class="panel error-page" role="alert">
        <Icon name="warning" />
        <h1>{title}</h1>
        <p>{detail}</p>
        <div class="actions">
          {children}
          <a class="button" href="/">
            <Icon name="home" /> {words.home}
          </a>
        </div>
      </div>
    </main>
  );
}

export function NotFound(): JSX.Element {
  return <ErrorPage {...words.errors.notFound} />;
}
