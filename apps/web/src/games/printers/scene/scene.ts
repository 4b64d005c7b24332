import type { Run } from '@out-of-order/engine';
import type { PrintersEvent, PrintersState } from '@out-of-order/games/printers';
import { GhostActor } from '../../../office/people/ghost-actor.ts';
import type { PersonPart } from '../../../office/people/person.ts';
import { WALL_HEIGHT } from '../../../office/wall.ts';
import type { GameScene } from '../../../play/game-client.ts';
import type { Shown } from '../../../play/mechanic-view.ts';
import { Diorama } from '../../../stage/diorama.ts';
import type { InstancedModel } from '../../../stage/instanced-model.ts';
import { mix, PALETTE } from '../../../stage/palette.ts';
import { daylightOf } from '../daylight.ts';
import { type CabinetPart, cabinet } from '../models/cabinet.ts';
import { INTERN_LOOKS, type InternLook } from '../models/interns.ts';
import { type PrinterPart, printer } from '../models/printer.ts';
import { CabinetActor } from './cabinet-actor.ts';
import { Flood } from './flood.ts';
import { HeroActor, type RepairerPart, repairer } from './hero-actor.ts';
import { InternActor } from './intern-actor.ts';
import { OvertimeActors } from './overtime-actors.ts';
import { CAMERA_YAW, PERSON_SIZE, Track } from './placement.ts';
import { PrinterActor } from './printer-actor.ts';
import { Props } from './props.ts';
import { buildRoom } from './room.ts';

/** True isometric: all three axes shrink alike. */
const CAMERA_PITCH = Math.atan(Math.SQRT1_2);

interface Cast {
  readonly state: PrintersState;
  readonly hero: HeroActor;
  readonly printers: readonly PrinterActor[];
  readonly cabinets: readonly CabinetActor[];
  readonly interns: readonly InternActor[];
  readonly overtime: OvertimeActors | undefined;
}

/** Draws a run from its state, and turns its events into motion. */
export class PrintersScene implements GameScene<PrintersState, PrintersEvent> {
  readonly diorama = new Diorama({
    yaw: CAMERA_YAW,
    pitch: CAMERA_PITCH,
    sky: { colour: '#f0e6fc', bounce: '#ffdcc0', power: 2.4 },
    sun: { colour: '#fffbd2', power: 1.36, from: [-0.52, 1.2, 0.62] },
  });
  readonly #props: Props;
  readonly #flood: Flood;
  readonly #heroes: InstancedModel<RepairerPart>;
  readonly #printers: InstancedModel<PrinterPart>;
  readonly #cabinets: InstancedModel<CabinetPart>;
  readonly #interns: readonly { look: InternLook; instancedModel: InstancedModel<PersonPart> }[];
  readonly #ghost = new GhostActor(this.diorama, CAMERA_YAW, PERSON_SIZE);
  #cast: Cast;
  #rival: { readonly run: Pick<Run<PrintersState>, 'state' | 'isOver'>; readonly track: Track } | undefined;

  constructor(state: PrintersState) {
    const { diorama } = this;
    const { columns, rows } = state.floor;
    diorama.setScenery(buildRoom(state.floor));
    diorama.aimSun([columns / 2, 0, rows / 2], 0.8 * Math.max(columns, rows));
    diorama.keepInView([
      [-0.3, WALL_HEIGHT + 0.2, -0.3],
      [-0.3, 0, rows + 0.3],
      [columns + 0.3, 0, -0.3],
      [columns + 0.2, -0.1, rows + 0.2],
    ]);

    this.#flood = new Flood(diorama, [columns, rows]);
    this.#props = new Props(diorama, [columns, rows], () => this.#flood.depth);
    this.#heroes = diorama.instanced(repairer, {
      capacity: 1,
      role: 'actor',
      silhouette: mix(PALETTE.blue, PALETTE.white, 0.35),
    });
    this.#printers = diorama.instanced(printer, { capacity: state.printers.length, role: 'actor' });
    this.#cabinets = diorama.instanced(cabinet, { capacity: state.cabinets.length, role: 'actor' });
    this.#interns = INTERN_LOOKS.map((look) => ({
      look,
      instancedModel: diorama.instanced(look.model, { capacity: state.interns.length, role: 'actor' }),
    }));
    this.#cast = this.#castFor(state);
  }

  show({ state }: Shown<PrintersState>): void {
    for (const instancedModel of [
      this.#heroes,
      this.#printers,
      this.#cabinets,
      ...this.#interns.map(({ instancedModel }) => instancedModel),
    ])
      instancedModel.clear();
    this.#props.clear();
    this.#flood.drain();
    if (state.rules.floorPlan.join() !== this.#cast.state.rules.floorPlan.join())
      this.diorama.setScenery(buildRoom(state.floor));
    this.#cast = this.#castFor(state);
    this.#rival = undefined;
  }

  showRival(run: Pick<Run<PrintersState>, 'state' | 'isOver'>): void {
    this.#rival = { run, track: new Track(run.state.player) };
  }

  rememberPositions(): void {
    this.#rival?.track.remember();
    this.#cast.hero.track.remember();
    for (const intern of this.#cast.interns) intern.track.remember();
    for (const colleague of this.#cast.overtime?.colleagues ?? []) colleague.track.remember();
  }

  react(event: PrintersEvent, subject: number): void {
    const { hero, printers, cabinets, interns } = this.#cast;
    this.#cast.overtime?.react(event, subject);
    switch (event) {
      case 'wrench-recovered':
        hero.takeWrench();
        break;
      case 'intern-flattened':
      case 'intern-left':
        interns[subject]?.burst();
        break;
      case 'meeting-called':
      case 'cart-hit':
        hero.getHit();
        break;
      case 'printer-sputtered':
        printers[subject]?.sputter();
        break;
      case 'printer-broke':
        printers[subject]?.blowUp();
        break;
      case 'printer-fixed':
        printers[subject]?.mend();
        hero.swingWrench();
        break;
      case 'wrench-taken':
        cabinets[subject]?.open();
        hero.takeWrench();
        break;
      case 'intern-announced':
        interns[subject]?.announce();
        break;
      case 'intern-arrived':
        interns[subject]?.arrive();
        break;
      case 'intern-bounced':
        interns[subject]?.bounce();
        break;
      case 'intern-collided':
        interns[subject]?.burst();
        hero.getHit();
        break;
      case 'queue-overflowed':
        this.diorama.shake(0.3);
        break;
    }
  }

  end(): void {
    this.#flood.start();
  }

  celebrate(): void {
    const { columns, rows } = this.#cast.state.floor;
    this.#props.celebrate([columns / 2, 1, rows / 2], rows / 2 - 1);
  }

  update(blend: number, elapsed: number): void {
    const { state, hero, printers, cabinets, interns } = this.#cast;
    this.#flood.update(this.#props.paper, elapsed);
    hero.update(blend, elapsed, this.#flood.depth);
    for (const actor of printers) actor.update(elapsed);
    for (const actor of cabinets) actor.update(!state.player.hasWrench, elapsed);
    for (const actor of interns) actor.update(blend, elapsed);
    this.#cast.overtime?.update(blend, elapsed);
    this.#props.update(elapsed);
    this.diorama.tintScenery(daylightOf(state));

    const rival = this.#rival?.run.isOver ? undefined : this.#rival;
    rival?.track.update(blend);
    this.#ghost.update(rival?.track, rival?.run.state.player.hasWrench ?? false, elapsed);
  }

  #castFor(state: PrintersState): Cast {
    const props = this.#props;
    return {
      state,
      overtime: state.overtime && new OvertimeActors(state, state.overtime, props),
      hero: new HeroActor(state.player, this.#heroes.add(), props),
      printers: state.printers.map((each) => new PrinterActor(each, this.#printers.add(), props)),
      cabinets: state.cabinets.map((each) => new CabinetActor(each, this.#cabinets.add(), props)),
      interns: state.interns.flatMap((each, index) => {
        const kind = this.#interns[index % this.#interns.length];
        return kind ? [new InternActor(each, kind.instancedModel.add(), kind.look, props)] : [];
      }),
    };
  }
}
