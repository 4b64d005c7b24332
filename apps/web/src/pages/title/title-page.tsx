import type { JSX } from 'preact';
import { CATALOGUE } from '../../games/catalogue.ts';
import { CONFIRM, START } from '../../input/actions.ts';
import { words } from '../../language/words.ts';
import { variantIn, viewVariant } from '../../play/variant.ts';
import { focusOnArrival, usePageTitle } from '../../ui/hooks.ts';
import { useServices } from '../../ui/services.ts';
import { KeyCap, useMenu } from '../../ui/use-input.tsx';
import { Icon } from '../../ui/widgets/icon.tsx';
import { MuteButton } from '../../ui/widgets/mute-button.tsx';
import { StageWindow } from '../../ui/widgets/stage-window.tsx';
import { ModePicker } from '../mode-picker.tsx';
import { News } from '../news/news.tsx';
import { boardPath, playerPath } from '../paths.ts';
import { usePlay } from '../use-play.ts';
import { DailyCard } from './daily-card.tsx';
import { Places } from './places.tsx';
import './title.css';

export function TitlePage(): JSX.Element {
  const { memory, stage } = useServices();
  const play = usePlay();
  const [main, ...others] = CATALOGUE;
  usePageTitle();
  useMenu({ movesByKeys: true, onConfirm: () => play(main) }, [{ action: START, run: () => play(main) }]);

  return (
    <main class="title">
      <h1 class="title-sign" aria-label={words.product}>
        {words.logo[0]}
        <b>{words.logo[1]}</b>
      </h1>
      <StageWindow />
      <Places />
      <News />
      <div class="title-menu">
        <section class="card game-card">
          <h2>{main.words.title}</h2>
          <p>
            {stage.status.value === 'unsupported'
              ? words.errors.noWebGl.detail
              : memory.mode === 'overtime'
                ? words.overtimeMeans
                : main.words.tagline}
          </p>
          <button type="button" class="button primary" onClick={() => play(main)} ref={focusOnArrival}>
            <Icon name="play" />
            {words.play}
            <KeyCap action={CONFIRM} />
          </button>
        </section>
        <ModePicker entry={main} mode={memory.mode} onChange={(mode) => memory.chooseMode(mode)} />
        <div class="other-games">
          {others.map((entry) => (
            <button key={entry.id} type="button" class="button other-game" onClick={() => play(entry)}>
              <entry.Emblem />
              <span>
                {entry.words.title}
                <small>{entry.words.tagline}</small>
              </span>
            </button>
          ))}
        </div>
        <DailyCard />
        <div class="actions">
          <a class="button" href={boardPath(viewVariant(main, { variant: variantIn(main, memory.mode) }))}>
            <Icon name="trophy" />
            {words.leaderboard}
          </a>
          <a class="button square" href="/settings" aria-label={words.settings.title} title={words.settings.title}>
            <Icon name="settings" />
          </a>
          <MuteButton />
        </div>
      </div>
      <div class="title-corner">
        {memory.identity.value && (
          <a class="tag title-player" href={playerPath(memory.identity.value.id)}>
            {words.playingAs} <bdi>{memory.identity.value.name}</bdi>
          </a>
        )}
      </div>
    </main>
  );
}
