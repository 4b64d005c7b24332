import type { EventName } from '@out-of-order/engine';
import type { Colleague as AnyColleague } from './mechanics/colleagues.ts';
import type { ColleagueKind, OvertimeEvents } from './overtime.ts';

export { createArcade } from './arcade.ts';
export { createExpert } from './bots/expert.ts';
export { createShiftExpert } from './bots/shift-expert.ts';
export * from './career/archives.ts';
export * from './career/boardroom.ts';
export * from './career/post-room.ts';
export * from './career/sales.ts';
export * from './career/server-room.ts';
export type { Shifts } from './career/shifts.ts';
export * from './career/studio.ts';
export { CLASSIC_1, CLASSIC_2 } from './classic.ts';
export { createPrinters } from './create.ts';
export { MEDALS, printersDescription } from './description.ts';
export type { Overtime } from './first-form.ts';
export {
  centreOf,
  type Fixture,
  type Floor,
  isInside,
  isOpen,
  type Mark,
  marksOf,
  type Place,
  type Point,
  TILE,
  tileAt,
  tiles,
  tilesPerSecond,
} from './floor.ts';
export { MECHANICS, printers } from './game.ts';
export { DIRECTIONS, DOWN, headingOf, LEFT, NONE, RIGHT, UP } from './inputs.ts';
export { type AnyMechanic, defineRules, type Mechanic } from './mechanic.ts';
export { breakdowns } from './mechanics/breakdowns.ts';
export { coffee } from './mechanics/coffee.ts';
export { type Colleague as AnyColleague, type ColleagueEvents, colleagues } from './mechanics/colleagues.ts';
export { DASH, dash } from './mechanics/dash.ts';
export { deadline } from './mechanics/deadline.ts';
export { droppedWrenches } from './mechanics/dropped-wrenches.ts';
export { fireDrill } from './mechanics/fire-drill.ts';
export { type Happening, happenings } from './mechanics/happenings.ts';
export { type Intern, interns } from './mechanics/interns.ts';
export { laneLength, mailCart } from './mechanics/mail-cart.ts';
export { manager } from './mechanics/manager.ts';
export { mopping } from './mechanics/mopping.ts';
export { isQueueDraining, printersFillingQueue, queue, queuedPages, queueShare } from './mechanics/queue.ts';
export { repairs } from './mechanics/repairs.ts';
export { reportWriter } from './mechanics/report-writer.ts';
export { isPrinting, shift, stepsLeftInShift } from './mechanics/shift.ts';
export { planOfWave, type Wave, waves } from './mechanics/waves.ts';
export { type Walker, walk } from './movement.ts';
export { type Item, itemOf, type Office, type Player, type Printer, type Supply } from './office.ts';
export { type ColleagueKind, type HappeningKind, OVERTIME_1, OVERTIME_2 } from './overtime.ts';
export type { PrintersEvent, PrintersEvents, PrintersGame, PrintersState, Rules } from './state.ts';

export type Colleague = AnyColleague<ColleagueKind>;
export type OvertimeEvent = EventName<OvertimeEvents>;
