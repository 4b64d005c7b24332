import { Fragment, type JSX } from 'preact';
import { language } from '../../language/language.ts';
import { words } from '../../language/words.ts';
import { HomeButton } from '../../ui/widgets/home-button.tsx';
import { Icon } from '../../ui/widgets/icon.tsx';
import { MenuPage } from '../../ui/widgets/menu-page.tsx';
import { PRIVACY_TEXT } from './privacy-text.ts';
import './settings.css';

export function PrivacyPage(): JSX.Element {
  return (
    <MenuPage title={words.privacy}>
      <h1>{words.privacy}</h1>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
      <div class="scrolls settings" tabIndex={0}>
        {PRIVACY_TEXT[language].map(([heading, text]) => (
          <Fragment key={heading}>
            <h2 class="caption">{heading}</h2>
            <p>{text}</p>
          </Fragment>
        ))}
      </div>
      <div class="actions">
        <a class="button" href="/settings">
          <Icon name="settings" /> {words.settings.title}
        </a>
        <HomeButton />
      </div>
    </MenuPage>
  );
}
