import type { Emit } from '@out-of-order/engine';
import type { PrintersEvent, PrintersState } from '../../state.ts';
import type { Overtime } from '../state.ts';

/** One office event. The warning and the timing are the same for all. */
export interface HappeningRule {
  /** Chooses where it will happen. */
  plan?(state: PrintersState, overtime: Overtime): void;
  begin?(state: PrintersState, overtime: Overtime, emit: Emit<PrintersEvent>): void;
  /** Called on each step while it is under way. */
  step?(state: PrintersState, overtime: Overtime, emit: Emit<PrintersEvent>): void;
}
