import { DEPARTMENTS, type Department, type EarnedStars, HOURS } from '@out-of-order/engine';
import type { JSX } from 'preact';
import { words } from '../../language/words.ts';
import { useServices } from '../../ui/services.ts';
import { STARS_A_LEVEL, Star, sayStars } from '../../ui/widgets/stars.tsx';
import { isOpen, levelsOf } from './departments.ts';
import { Lock } from './drawings.tsx';
import { careerWords } from './words.ts';

const MOST_STARS = HOURS.length * STARS_A_LEVEL;

export const COLOURS: Readonly<Record<Department, string>> = {
  'post-room': '#ffb873',
  sales: '#8fbfff',
  studio: '#ff9d94',
  archives: '#a5dc88',
  'server-room': '#6fdcea',
  boardroom: '#ffd45e',
};

function starsIn(department: Department, earned: EarnedStars): number {
  return levelsOf(department).reduce((sum, { name }) => sum + (earned[name] ?? 0), 0);
}

interface Props {
  readonly chosen: Department;
  onChoose(department: Department): void;
}

/** The lift's buttons. Tab stops at the chosen one alone, and the arrows move between them. */
export function DepartmentTabs({ chosen, onChoose }: Props): JSX.Element {
  const { stars } = useServices().career;
  return (
    <div role="tablist" aria-label={careerWords.departments}>
      {DEPARTMENTS.map((department, floor) => {
        const earned = isOpen(department, stars) ? starsIn(department, stars) : undefined;
        const standing = earned === undefined ? careerWords.locked : sayStars(earned, MOST_STARS);
        return (
          <button
            key={department}
            id={department}
            type="button"
            role="tab"
            class={earned === undefined ? 'button locked' : 'button'}
            style={{ '--floor': floor, '--colour': COLOURS[department] }}
            aria-label={`${floor + 1} ${words.departments[department]}, ${standing}`}
            aria-selected={department === chosen}
            tabIndex={department === chosen ? 0 : -1}
            onClick={() => onChoose(department)}
          >
            <b>{floor + 1}</b>
            <span>{words.departments[department]}</span>
            <small>
              {earned === undefined ? <Lock /> : <Star />} {earned}
              <span>{earned === undefined ? standing : ` / ${MOST_STARS}`}</span>
            </small>
          </button>
        );
      })}
    </div>
  );
}
