import type { JSX } from 'preact';
import { CATALOGUE } from '../../games/catalogue.ts';
import { directionOf } from '../../input/keys.ts';
import { words } from '../../language/words.ts';
import { OVERTIME } from '../../play/modes.ts';
import { identity, prefersOvertime } from '../../storage/player-memory.ts';
import { focusOnArrival, isOnAControl, useKeys, usePageTitle } from '../../ui/hooks.ts';
import { stage } from '../../ui/runtime.ts';
import { Icon } from '../../ui/widgets/icon.tsx';
import { MuteButton } from '../../ui/widgets/mute-button.tsx';
import { StageWindow } from '../../ui/widgets/stage-window.tsx';
import { ModePicker } from '../mode-picker.tsx';
import { boardPath, playerPath } from '../paths.ts';
import { usePlay } from '../use-play.ts';
import { DailyCard } from './daily-card.tsx';
import { Places } from './places.tsx';
import './title.css';

export function TitlePage(): JSX.Element {
  const play = usePlay();
  const [main, ...others] = CATALOGUE;
  usePageTitle();
  useKeys((event) => {
    const pressesPlay = event.code === 'Space' || event.code === 'Enter';
    if (!directionOf(event.code) && (!pressesPlay || isOnAControl(event))) return;
    event.preventDefault();
    play(main);
  });

  return (
    <main class="title">
      <h1 class="title-sign" aria-label={words.product}>
        {words.logo[0]}
        <b>{words.logo[1]}</b>
      </h1>
      <StageWindow />
      <Places />
      <div class="title-menu">
        <section class="card game-card">
          <h2>{main.words.title}</h2>
          <p>
            {stage.status.value === 'unsupported'
              ? words.errors.noWebGl.detail
              : prefersOvertime.value
                ? words.overtimeMeans
                : main.words.tagline}
          </p>
          <button type="button" class="button primary" onClick={() => play(main)} ref={focusOnArrival}>
            <Icon name="play" />
            {words.play}
            <kbd>{words.keys.enter}</kbd>
          </button>
        </section>
        <ModePicker isOvertime={prefersOvertime.value} onChange={(isOvertime) => prefersOvertime.write(isOvertime)} />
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
          <a class="button" href={boardPath(main, prefersOvertime.value ? OVERTIME : undefined)}>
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
        {identity.value && (
          <a class="tag title-player" href={playerPath(identity.value.id)}>
            {words.playingAs} <bdi>{identity.value.name}</bdi>
          </a>
        )}
      </div>
    </main>
  );
}
