import { barrierOf, type CareerLevel, DEPARTMENTS, type Department, type EarnedStars } from '@out-of-order/engine';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useLocation } from 'preact-iso/router';
import { BACK, onMoves, START } from '../../input/actions.ts';
import type { Direction } from '../../input/direction.ts';
import { words } from '../../language/words.ts';
import { loadStory } from '../../office/departments/load-story.ts';
import { focusOnArrival, useLoaded, usePageTitle } from '../../ui/hooks.ts';
import { useServices } from '../../ui/services.ts';
import { useMenu } from '../../ui/use-input.tsx';
import { HomeButton } from '../../ui/widgets/home-button.tsx';
import { MuteButton } from '../../ui/widgets/mute-button.tsx';
import { StageWindow } from '../../ui/widgets/stage-window.tsx';
import { careerPath, levelPath } from '../paths.ts';
import { useStart } from '../use-play.ts';
import { COLOURS, DepartmentTabs } from './department-tabs.tsx';
import { chosenDepartment, finaleStars, levelsOf } from './departments.ts';
import { LevelRow } from './level-row.tsx';
import { nextLevel } from './next-level.ts';
import { ProgressCard } from './progress-card.tsx';
import { useFetchAhead } from './use-fetch-ahead.ts';
import { careerWords } from './words.ts';
import './career.css';

export function CareerPage(): JSX.Element {
  const { career, input } = useServices();
  const { query, route } = useLocation();
  const start = useStart();
  const page = useRef<HTMLElement>(null);
  const chosen = chosenDepartment(query.department, career.stars);
  const suggested = suggestedIn(chosen, career.stars);
  const loading = useLoaded(async () => ({ of: chosen, ...(await loadStory(chosen)) }), [chosen]);
  const story = loading.status === 'loaded' && loading.value.of === chosen ? loading.value : undefined;

  const choose = (department: Department): void => route(careerPath(department), true);
  const play = (): void => suggested && start(levelPath(suggested));
  const find = (selector: string): HTMLElement | null => page.current?.querySelector(selector) ?? null;
  const chosenTab = (): HTMLElement | null => find('[aria-selected="true"]');

  /** The lift follows the focus from tab to tab. The way to the levels and back never changes floor. */
  function move(direction: Direction): void {
    const from = document.activeElement;
    input.focus.move(direction);
    const to = document.activeElement;
    const [left, reached] = [from, to].map((control) => DEPARTMENTS.find((department) => department === control?.id));
    if (left && reached && left !== reached) choose(reached);
    else if (left && direction.x + direction.y > 0) find('.level.primary')?.focus();
    else if (reached || (from === to && direction.x < 0)) chosenTab()?.focus();
  }

  usePageTitle(words.modes.career);
  useFetchAhead(nextLevel(career.stars));
  useLayoutEffect(() => focusOnArrival(find('.level.primary') ?? chosenTab()), []);
  useMenu({ onConfirm: play }, [
    { action: START, run: play },
    { action: BACK, run: () => route('/') },
    ...onMoves({ when: ({ device }) => device !== 'touch', repeats: true, run: move }),
  ]);

  return (
    <main class="career" ref={page}>
      <header>
        <HomeButton />
        <MuteButton />
        <h1 class="logo">{words.modes.career}</h1>
      </header>
      <div class="career-tower">
        <DepartmentTabs chosen={chosen} onChoose={choose} />
        <StageWindow />
      </div>
      <section class="panel" role="tabpanel" aria-labelledby={chosen} style={{ '--colour': COLOURS[chosen] }}>
        <header>
          <h2>{words.departments[chosen]}</h2>
          {chosen === 'boardroom' && finaleStars(career.stars) > 0 ? (
            <a class="button" href="/credits">
              {words.menu.credits}
            </a>
          ) : (
            <span class="tag">{careerWords.floor(DEPARTMENTS.indexOf(chosen) + 1)}</span>
          )}
          <p>
            {story?.memo.join(' ')} <cite>{story?.boss && `—\u00a0${story.boss}`}</cite>
          </p>
        </header>
        <ol class="scrolls" key={chosen}>
          {levelsOf(chosen).map((each) => (
            <LevelRow
              key={each.name}
              level={each}
              title={story?.titles[each.level.hour]}
              isSuggested={each === suggested}
            />
          ))}
        </ol>
      </section>
      <ProgressCard />
    </main>
  );
}

/** Undefined for a department that is locked. */
function suggestedIn(department: Department, earned: EarnedStars): CareerLevel | undefined {
  const open = levelsOf(department).filter(({ level }) => !barrierOf(level, earned));
  const next = nextLevel(earned);
  return open.includes(next) ? next : open.sort((a, b) => (earned[a.name] ?? 0) - (earned[b.name] ?? 0))[0];
}
