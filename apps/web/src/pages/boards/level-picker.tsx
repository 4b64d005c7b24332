import { DEPARTMENTS, isPuzzle, type Level } from '@out-of-order/engine';
import type { JSX } from 'preact';
import { useLocation } from 'preact-iso/router';
import { findEntry, LEVELS } from '../../games/catalogue.ts';
import { words } from '../../language/words.ts';
import type { GameEntry } from '../../play/game-client.ts';
import { viewVariant } from '../../play/variant.ts';
import { type BoardView, boardPath } from '../paths.ts';

const WITH_BOARDS = LEVELS.filter((level) => !isPuzzle(level));

/** The board of a level. Left out, it is the first level. */
export function levelBoardPath(view: BoardView, { department, hour }: Partial<Level> = {}, seats = 1): string {
  const found = WITH_BOARDS.find(({ level }) => level.department === department && level.hour === hour);
  const { game, name, mostSeats = 1 } = (found ?? WITH_BOARDS[0]) as (typeof WITH_BOARDS)[number];
  return boardPath(
    viewVariant(findEntry(game) as GameEntry, { variant: name, seats: Math.min(seats, mostSeats) }),
    view.period === 'daily' ? { league: view.league, isOfBots: view.isOfBots } : view,
  );
}

/** Chooses among the shifts and lunches. */
export function LevelPicker({ level, view, seats }: { level: Level; view: BoardView; seats: number }): JSX.Element {
  const { route } = useLocation();
  return (
    <>
      <select
        class="field"
        aria-label={words.board.department}
        value={level.department}
        onChange={({ currentTarget: { selectedIndex } }) =>
          route(
            levelBoardPath(view, { ...level, department: DEPARTMENTS[selectedIndex] ?? level.department }, seats),
            true,
          )
        }
      >
        {DEPARTMENTS.map((department) => (
          <option key={department} value={department}>
            {words.departments[department]}
          </option>
        ))}
      </select>
      <nav class="tabs" aria-label={words.departments[level.department]}>
        {WITH_BOARDS.filter((each) => each.level.department === level.department).map(({ level: each }) => (
          <a
            key={each.hour}
            href={levelBoardPath(view, each, seats)}
            aria-current={each.hour === level.hour ? 'page' : undefined}
          >
            {words.hours[each.hour]}
          </a>
        ))}
      </nav>
    </>
  );
}
