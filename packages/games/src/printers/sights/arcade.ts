// What can be seen of the mechanics of Classic and Overtime.
import { ADDS_NOTHING } from '@out-of-order/engine';
import { firstForm } from '../first-form.ts';
import { centreOf } from '../floor.ts';
import { breakdowns } from '../mechanics/breakdowns.ts';
import { coffee } from '../mechanics/coffee.ts';
import { colleagues } from '../mechanics/colleagues.ts';
import { dash } from '../mechanics/dash.ts';
import { deadline } from '../mechanics/deadline.ts';
import { droppedWrenches } from '../mechanics/dropped-wrenches.ts';
import { fireDrill } from '../mechanics/fire-drill.ts';
import { type Happening, happenings } from '../mechanics/happenings.ts';
import { interns } from '../mechanics/interns.ts';
import { mailCart } from '../mechanics/mail-cart.ts';
import { manager } from '../mechanics/manager.ts';
import { mopping } from '../mechanics/mopping.ts';
import { queue } from '../mechanics/queue.ts';
import { repairs } from '../mechanics/repairs.ts';
import { reportWriter } from '../mechanics/report-writer.ts';
import { waves } from '../mechanics/waves.ts';
import { bodyOf, type NamedSight, positionOf, sightOf, whoIsHere } from './sight.ts';

const IN_COMMON_FIELDS = [breakdowns, interns, queue, repairs];
const AMONG_COLLEAGUES = [manager, mailCart, reportWriter];

export const ARCADE_SIGHTS: readonly NamedSight[] = [
  ...[...IN_COMMON_FIELDS, ...AMONG_COLLEAGUES, firstForm].map(({ name }): NamedSight => [name, ADDS_NOTHING]),

  sightOf(waves, ({ wave: { number, status, timer, isCleared } }) => ({
    wave: { number, status, endsIn: timer, isCleared },
  })),

  sightOf(dash, ({ player }) => ({ dash: { readyIn: player.dashReadyIn } })),

  sightOf(coffee, ({ coffee: { machine, readyIn } }) => ({
    coffee: { x: machine.x, z: machine.z, isReady: readyIn === 0 },
  })),

  sightOf(droppedWrenches, (state) => ({
    droppedWrenches: state.droppedWrenches.filter(({ isThere }) => isThere).map(positionOf),
  })),

  sightOf(colleagues, (state) => ({
    colleagues: whoIsHere(state.colleagues, (colleague, id) => {
      const { kind, status, isKeen, printer } = colleague;
      return Object.assign(bodyOf(colleague, id, kind === mailCart.name), {
        kind,
        isChasing: isKeen,
        printer: kind === reportWriter.name && status === 'running' ? printer : null,
      });
    }),
  })),

  sightOf(happenings, ({ happening: { kind, status, timer } }) => ({
    happening: status === 'quiet' ? null : { kind, status, endsIn: timer },
  })),

  sightOf(deadline, ({ happening }) => ({
    deadlinePrinter: isDue(happening, deadline.name) ? happening.printer : null,
  })),

  sightOf(mopping, ({ happening, rules }) => ({
    wetPatch: isDue(happening, mopping.name)
      ? { x: happening.x, z: happening.z, radius: rules.mopping.patchRadius }
      : null,
  })),

  sightOf(fireDrill, ({ floor, drill }) => ({ fireExit: centreOf(floor, drill.doorTile) })),
];

function isDue(happening: Happening, kind: string): boolean {
  return happening.status !== 'quiet' && happening.kind === kind;
}
