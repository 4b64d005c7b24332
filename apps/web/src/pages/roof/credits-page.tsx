import { DEPARTMENTS, isFinale } from '@out-of-order/engine';
import type { JSX } from 'preact';
import { useLocation } from 'preact-iso/router';
import { LEVELS } from '../../games/catalogue.ts';
import { BACK } from '../../input/actions.ts';
import { words } from '../../language/words.ts';
import { loadStory } from '../../office/departments/load-story.ts';
import { everyFrame } from '../../play/frames.ts';
import { Music } from '../../stage/sound/music.ts';
import { focusOnArrival, useListeners, useLoaded, usePageTitle } from '../../ui/hooks.ts';
import { useServices } from '../../ui/services.ts';
import { useSky } from '../../ui/sky.tsx';
import { useMenu } from '../../ui/use-input.tsx';
import { ErrorPage } from '../../ui/widgets/error-page.tsx';
import { MuteButton } from '../../ui/widgets/mute-button.tsx';
import { StageWindow } from '../../ui/widgets/stage-window.tsx';
import { STARS_A_LEVEL, Star, sayStars } from '../../ui/widgets/stars.tsx';
import { Credits } from '../menu/credits.tsx';
import { careerPath } from '../paths.ts';
import { useCostumes } from '../use-costumes.ts';
import { useShow } from '../use-show.ts';
import { ANTHEM } from './anthem.ts';
import { Party } from './party.ts';
import { roofWords } from './words.ts';
import './roof.css';

let party: Party | undefined;

export function CreditsPage(): JSX.Element {
  const { career } = useServices();
  const isWon = LEVELS.some(({ name, level }) => isFinale(level) && career.stars[name]);
  if (!isWon) return <ErrorPage title={words.errors.withheld.title} detail={roofWords.notYet} />;
  party ??= new Party();
  return <Ending party={party} />;
}

function Ending({ party }: { party: Party }): JSX.Element {
  const { career, speaker, memory } = useServices();
  const { route } = useLocation();
  const stories = useLoaded(() => Promise.all(DEPARTMENTS.map(loadStory)), []);
  usePageTitle(words.menu.credits);
  useSky('night');
  useMenu({}, [{ action: BACK, run: () => route(careerPath()) }]);
  useShow(party);
  useCostumes(party, [career.look]);
  useListeners((signal) => {
    const music = new Music(speaker, ANTHEM);
    everyFrame(signal, () => music.keepPlaying(0));
  }, []);

  return (
    <main class="menu-page ending">
      <StageWindow />
      <section class="panel">
        <h1>{roofWords.theEnd}</h1>
        <div class="scrolls">
          {memory.identity.value && (
            <p>
              <bdi>{memory.identity.value.name}</bdi>,
            </p>
          )}
          {roofWords.letter.map((line) => (
            <p key={line}>{line}</p>
          ))}
          <p class="aside">{roofWords.postscript}</p>
          <p class="ending-total">
            <Star /> {sayStars(career.total, STARS_A_LEVEL * LEVELS.length)}
          </p>
          <h2 class="caption">{roofWords.cast}</h2>
          <dl>
            {DEPARTMENTS.map((department, index) => (
              <div key={department}>
                <dt>{words.departments[department]}</dt>
                <dd>{stories.status === 'loaded' && stories.value[index]?.boss}</dd>
              </div>
            ))}
          </dl>
          <p class="aside">{roofWords.extras}</p>
          <h2 class="caption">{words.menu.credits}</h2>
          <Credits />
          <p class="ending-total">{roofWords.thanks}</p>
        </div>
        <div class="actions">
          <a class="button primary" href={careerPath()} ref={focusOnArrival}>
            {roofWords.tower}
          </a>
          <MuteButton />
        </div>
      </section>
    </main>
  );
}
