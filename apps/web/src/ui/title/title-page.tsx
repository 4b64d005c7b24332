import type { JSX } from 'preact';
import { useLocation } from 'preact-iso/router';
import { CATALOGUE } from '../../games/catalogue.ts';
import type { GameEntry } from '../../play/game-client.ts';
import { DIRECTION_KEYS } from '../../play/input/keys.ts';
import { identity } from '../../player-memory.ts';
import { stage } from '../../runtime.ts';
import { focusOnArrival, isOnAControl, useKeys, usePageTitle } from '../hooks.ts';
import { boardPath, playPath, startOnArrival } from '../paths.ts';
import { Icon } from '../widgets/icon.tsx';
import { MuteButton } from '../widgets/mute-button.tsx';
import { StageWindow } from '../widgets/stage-window.tsx';
import { words } from '../words.ts';
import './title.css';

export function TitlePage(): JSX.Element {
  const { route } = useLocation();
  const [main] = CATALOGUE;
  usePageTitle();
  useKeys((event) => {
    const pressesPlay = event.code === 'Space' || event.code === 'Enter';
    if (!DIRECTION_KEYS.has(event.code) && (!pressesPlay || isOnAControl(event))) return;
    event.preventDefault();
    startOnArrival.set();
    route(playPath(main));
  });
  return (
    <main class="title">
      <h1 class="title-sign" aria-label={words.product}>
        {words.logo[0]} <b>{words.logo[1]}</b>
      </h1>
      <StageWindow />
      <div class="title-menu">
        {CATALOGUE.map((entry) => (
          <GameCard key={entry.id} entry={entry} />
        ))}
        <div class="actions">
          <a class="button" href={boardPath(main)}>
            <Icon name="trophy" /> {words.leaderboard}
          </a>
          <MuteButton />
        </div>
        {identity.value && (
          <p class="tag title-player">
            {words.playingAs} <bdi>{identity.value.name}</bdi>
          </p>
        )}
      </div>
    </main>
  );
}

function GameCard({ entry }: { entry: GameEntry }): JSX.Element {
  const { route } = useLocation();
  const play = (): void => {
    startOnArrival.set();
    route(playPath(entry));
  };
  return (
    <section class="card game-card">
      <h2>{entry.words.title}</h2>
      <p>{stage.status.value === 'unsupported' ? words.trouble.noWebGl.detail : entry.words.tagline}</p>
      <button type="button" class="button primary" onClick={play} ref={entry === CATALOGUE[0] ? focusOnArrival : null}>
        <Icon name="play" /> {words.play} <kbd>{words.keys.enter}</kbd>
      </button>
    </section>
  );
}
