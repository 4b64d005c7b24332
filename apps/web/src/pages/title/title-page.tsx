import type { JSX } from 'preact';
import { CATALOGUE } from '../../games/catalogue.ts';
import { CONFIRM, START } from '../../input/actions.ts';
import { words } from '../../language/words.ts';
import { nameLevel, variantIn, viewVariant } from '../../play/variant.ts';
import { PALETTE } from '../../stage/palette.ts';
import { focusOnArrival, usePageTitle } from '../../ui/hooks.ts';
import { useServices } from '../../ui/services.ts';
import { KeyCap, useMenu } from '../../ui/use-input.tsx';
import { Drawing, Icon } from '../../ui/widgets/icon.tsx';
import { MuteButton } from '../../ui/widgets/mute-button.tsx';
import { StageWindow } from '../../ui/widgets/stage-window.tsx';
import { Star, sayStars } from '../../ui/widgets/stars.tsx';
import { CAREER_STARS, finaleStars } from '../career/departments.ts';
import { nextLevel } from '../career/next-level.ts';
import { useFetchAhead } from '../career/use-fetch-ahead.ts';
import { News } from '../news/news.tsx';
import { boardPath, careerPath, LEAGUES, levelPath, playerPath, TOGETHER } from '../paths.ts';
import { useStart } from '../use-play.ts';
import { ArcadeCard } from './arcade-card.tsx';
import { DailyCard } from './daily-card.tsx';
import { WardrobeLink } from './wardrobe-link.tsx';
import { titleWords } from './words.ts';
import './title.css';

export function TitlePage(): JSX.Element {
  const { career, memory, stage } = useServices();
  const start = useStart();
  const next = nextLevel(career.stars);
  const play = (): void => start(levelPath(next));
  const [main] = CATALOGUE;
  usePageTitle();
  useFetchAhead(next);
  useMenu({ movesByKeys: true, onConfirm: play }, [{ action: START, run: play }]);

  return (
    <main class="title">
      <h1 class="title-sign" aria-label={words.product}>
        {words.logo[0]}
        <b>{words.logo[1]}</b>
      </h1>
      <StageWindow />
      <News />
      <section class="title-career" aria-label={words.modes.career}>
        {stage.status.value === 'unsupported' && <p class="card">{words.errors.noWebGl.detail}</p>}
        <button type="button" class="button primary" onClick={play} ref={focusOnArrival}>
          <Icon name="play" />
          <span>
            {words.play} <KeyCap action={CONFIRM} />
            <small>{nameLevel(next.level).replace(' ·', '\u00a0·')}</small>
          </span>
        </button>
        <a class="button" href={careerPath()}>
          <TowerIcon />
          {titleWords.levels}
          <span role="img" aria-label={sayStars(career.total, CAREER_STARS)}>
            <Star /> {career.total}
          </span>
        </a>
        <a class="button" href={TOGETHER}>
          <Icon name="team" />
          {words.team.title}
          <span>2–4</span>
        </a>
      </section>
      <ArcadeCard />
      <DailyCard />
      <div class="actions">
        <a class="button" href={LEAGUES}>
          <Icon name="podium" />
          {words.leagues}
        </a>
        <a class="button" href={boardPath(viewVariant(main, { variant: variantIn(main, memory.mode) }))}>
          <Icon name="trophy" />
          {words.leaderboard}
        </a>
        <a class="button square" href="/settings" aria-label={words.settings.title} title={words.settings.title}>
          <Icon name="settings" />
        </a>
        <MuteButton />
      </div>
      <div class="title-corner">
        {finaleStars(career.stars) > 0 && (
          <a class="button" href="/credits">
            {words.menu.credits}
          </a>
        )}
        {memory.identity.value && (
          <a class="tag title-player" href={playerPath(memory.identity.value.id)}>
            <span>{words.playingAs}</span> <bdi>{memory.identity.value.name}</bdi>
          </a>
        )}
        <WardrobeLink />
      </div>
    </main>
  );
}

function TowerIcon(): JSX.Element {
  return (
    <Drawing>
      <path d="M17 4h24v13H17z" fill="#ff9d94" />
      <path d="M12 17h29v13H12z" fill="#8fbfff" />
      <path d="M7 30h34v14H7z" fill={PALETTE.yellow} />
    </Drawing>
  );
}
