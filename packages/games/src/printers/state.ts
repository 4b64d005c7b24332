// The rules, state and events of any run, as the arcade and the pages see them.
import type { DescribedGame, EventName } from '@out-of-order/engine';
import type { CareerEvents } from './career/events.ts';
import type { ClassicEvents, ClassicFigures, ClassicPieces } from './classic.ts';
import type { Overtime, OvertimeRules } from './first-form.ts';
import type { ShiftFigures, ShiftPiece } from './mechanics/shift.ts';
import type { WaveEvents, WaveFigures, WavePiece } from './mechanics/waves.ts';
import type { Office, OfficeRules } from './office.ts';
import type { OvertimeEvents, OvertimeFigures, OvertimePieces } from './overtime.ts';

/** A run has the figures and pieces of the mechanics that it lists, so all but Classic's first may be missing. */
export type Rules = OfficeRules &
  ClassicFigures &
  Partial<OvertimeFigures & WaveFigures & ShiftFigures> & { readonly overtime?: OvertimeRules | undefined };
export type PrintersState = Office<Rules> &
  ClassicPieces &
  Partial<OvertimePieces & WavePiece & ShiftPiece> & { readonly overtime?: Overtime | undefined };
export type PrintersEvents = ClassicEvents & OvertimeEvents & WaveEvents & CareerEvents;
export type PrintersEvent = EventName<PrintersEvents>;
export type PrintersGame = DescribedGame<PrintersState, Rules, PrintersEvent>;
