export { createExpert } from './bots/expert.ts';
export { centreOf, type Fixture, type Floor, type Point, TILE } from './floor.ts';
export { printers } from './game.ts';
export { DOWN, headingOf, LEFT, NONE, RIGHT, UP } from './inputs.ts';
export { MEDALS } from './medals.ts';
export { queueShare } from './queue.ts';
export type { Rules } from './rules.ts';
export type { Intern, Player, Printer, PrintersEvent, PrintersState } from './state.ts';
