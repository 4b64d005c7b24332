// How a version is played by two, three or four. Released replays depend on this, so a change is a new version.
import type { ConveyorFigures } from './mechanics/conveyors.ts';
import type { VoteFigures } from './mechanics/votes.ts';
import type { WavePlan } from './mechanics/waves.ts';
import type { Rules } from './state.ts';

/** Each is a percentage of what one player has. */
export type TeamFigures = readonly [pace: number, tray: number];

/** For two seats, three and four. */
export type TeamSizes<Value> = readonly [two: Value, three: Value, four: Value];

/** The floor must have a start for every seat. */
export function rulesForTeams(rules: Rules, figures: TeamSizes<TeamFigures>): Rules[] {
  return figures.map((each, index) => rulesForTeam(rules, index + 2, each));
}

/** Printers break sooner, and the queue drains faster. There are more interns and wrenches, and a motion needs more votes. */
function rulesForTeam(
  rules: Rules & Partial<ConveyorFigures & VoteFigures>,
  seats: number,
  [pace, tray]: TeamFigures,
): Rules {
  const { breakdowns, queue, interns, waves, conveyors, votes } = rules;
  const sooner = (steps: number): number => Math.ceil((steps * 100) / pace);
  const chutes = conveyors?.chutes && {
    every: Math.ceil(conveyors.chutes.every / seats),
    most: conveyors.chutes.most + seats - 1,
  };
  // The calm takes what the lull gives up, so that waves keep their times, which shelves and votes are set by.
  const busier = (plan: WavePlan, index: number, plans: readonly WavePlan[]): WavePlan => {
    const lullBefore = plans[index - 1]?.lullFor ?? 0;
    return {
      ...plan,
      calmFor: plan.calmFor + lullBefore - sooner(lullBefore),
      breakdowns: Math.floor((plan.breakdowns * pace) / 100),
      lullFor: sooner(plan.lullFor),
    };
  };
  return {
    ...rules,
    seats,
    breakdowns: { ...breakdowns, shortestGap: sooner(breakdowns.shortestGap), extraGap: sooner(breakdowns.extraGap) },
    queue: { ...queue, capacity: Math.floor((queue.capacity * tray) / 100), drain: queue.drain * seats },
    interns: { ...interns, atFirst: interns.atFirst + (seats >> 1), atMost: interns.atMost + seats - 1 },
    ...(waves && { waves: { ...waves, plans: waves.plans.map(busier) } }),
    ...(votes && { votes: { ...votes, quorum: votes.quorum + 2 } }),
    ...(chutes && { conveyors: { ...conveyors, chutes } }),
  };
}
