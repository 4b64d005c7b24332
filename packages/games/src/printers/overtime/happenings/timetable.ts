import type { Emit } from '@out-of-order/engine';
import type { PrintersEvent, PrintersState } from '../../state.ts';
import type { HappeningKind } from '../rules.ts';
import type { Overtime } from '../state.ts';
import { deadline } from './deadline.ts';
import { fireDrill } from './fire-drill.ts';
import type { HappeningRule } from './happening-rule.ts';
import { mopping } from './mopping.ts';

const HAPPENINGS: Readonly<Record<HappeningKind, HappeningRule>> = { deadline, mopping, drill: fireDrill };

export function stepHappening(state: PrintersState, overtime: Overtime, emit: Emit<PrintersEvent>): void {
  const { happening } = overtime;
  if (--happening.timer === 0) moveOn(state, overtime, emit);
  if (happening.status === 'under-way') HAPPENINGS[happening.kind].step?.(state, overtime, emit);
}

function moveOn(state: PrintersState, overtime: Overtime, emit: Emit<PrintersEvent>): void {
  const { happening, order } = overtime;
  const { kinds, warnedFor, lasts, quietFor } = overtime.rules.happenings;
  if (happening.status === 'quiet') {
    happening.kind = order[happening.count++ % order.length] ?? happening.kind;
    happening.status = 'announced';
    happening.timer = warnedFor;
    HAPPENINGS[happening.kind].plan?.(state, overtime);
    emit('happening-announced', kinds.indexOf(happening.kind));
  } else if (happening.status === 'announced') {
    happening.status = 'under-way';
    happening.timer = lasts;
    emit('happening-began', kinds.indexOf(happening.kind));
    HAPPENINGS[happening.kind].begin?.(state, overtime, emit);
  } else {
    happening.status = 'quiet';
    happening.timer = quietFor;
    emit('happening-ended', kinds.indexOf(happening.kind));
  }
}
