import { dispatch, type Hour, type Run } from '@out-of-order/engine';
import { isInside, type PrintersEvent, type PrintersState, TILE } from '@out-of-order/games/printers';
import type { RoomLook, Site } from '../../../office/departments/decor.ts';
import { partsOf } from '../../../office/departments/outline.ts';
import { buildRoom, siteOf } from '../../../office/departments/room.ts';
import { GhostActor } from '../../../office/people/ghost-actor.ts';
import type { Costume } from '../../../office/people/hero.ts';
import { WALL_HEIGHT } from '../../../office/wall.ts';
import type { GameScene } from '../../../play/game-client.ts';
import { type Actor, eachOf, type Shown } from '../../../play/mechanic-view.ts';
import type { CameraAngle } from '../../../stage/camera-angle.ts';
import { Diorama } from '../../../stage/diorama.ts';
import type { Vec3 } from '../../../stage/maths.ts';
import { ISOMETRIC, uprightAngleOf } from '../camera.ts';
import { daylightOf } from '../daylight.ts';
import { type Cast, itemLooksOf, type Views } from '../mechanics/view.ts';
import { isWanted } from '../wanted.ts';
import { CabinetActor } from './cabinet-actor.ts';
import { Flood } from './flood.ts';
import { dressSeat, HeroActor } from './hero-actor.ts';
import { over, PERSON_SIZE, Track } from './placement.ts';
import { PrinterActor, topOfWarning } from './printer-actor.ts';
import { Props } from './props.ts';

type Rival = Pick<Run<PrintersState>, 'state' | 'isOver'>;

interface Showing extends Cast {
  readonly run: Shown<PrintersState>;
  /** Those of the run's mechanics. */
  readonly actors: readonly Actor[];
  readonly animateRoom: ((elapsed: number) => void) | undefined;
}

/** Draws what every floor has: the room, players, printers and cabinets. The rest is up to the mechanics' views. */
export class PrintersScene implements GameScene<PrintersState, PrintersEvent> {
  readonly diorama: Diorama;
  readonly #views: Views;
  readonly #look: RoomLook;
  readonly #hourOf: (state: PrintersState) => Hour | undefined;
  readonly #flood: Flood;
  readonly #props: Props;
  readonly #ghost: GhostActor;
  #showing: Showing;
  /** What the room was built from. */
  #roomPlan = '';
  #rival: { readonly run: Rival; readonly track: Track } | undefined;

  constructor(
    state: PrintersState,
    views: Views,
    look: RoomLook,
    hourOf: (state: PrintersState) => Hour | undefined = () => undefined,
  ) {
    this.diorama = new Diorama({ ...ISOMETRIC, ...look.lights });
    this.#views = views;
    this.#look = look;
    this.#hourOf = hourOf;
    this.#props = new Props(this.diorama, (x, z) =>
      isInside(this.state.floor, x * TILE, z * TILE) ? 0.03 + this.#flood.depth * 1.25 : -Infinity,
    );
    this.#ghost = new GhostActor(this.diorama, ISOMETRIC.yaw, PERSON_SIZE);
    this.#flood = new Flood(this.diorama, partsOf(state.rules.floorPlan));
    this.#showing = this.#setUp({ state });
  }

  protected get state(): PrintersState {
    return this.#showing.run.state;
  }

  show(run: Shown<PrintersState>): void {
    this.#props.clear();
    this.#flood.drain(partsOf(run.state.rules.floorPlan));
    this.#showing = this.#setUp(run);
    this.#rival = undefined;
  }

  dress(costume: Costume | undefined, seat = 0): void {
    dressSeat(seat, this.#props, costume);
  }

  overheadOf(seat: number): Vec3 | undefined {
    return this.#showing.heroes[seat]?.overhead;
  }

  showRival(run: Rival): void {
    this.#rival = { run, track: new Track(() => run.state.player) };
  }

  rememberPositions(): void {
    this.#rival?.track.remember();
    for (const { track } of this.#showing.heroes) track.remember();
    for (const actor of this.#showing.actors) actor.remember?.();
  }

  react(event: PrintersEvent, subject: number, amount: number): void {
    for (const { on = {} } of this.#showing.actors) dispatch(on, event, subject, amount);
  }

  end(): void {
    this.#flood.start();
  }

  celebrate(): void {
    const { columns, rows } = this.state.floor;
    this.#props.celebrate([columns / 2, 1, rows / 2], Math.min(columns, rows) / 2 - 1);
  }

  update(blend: number, elapsed: number): void {
    const { run, heroes, printers, cabinets, actors, animateRoom } = this.#showing;
    const isWrenchNeeded = isWanted(run.state, 'wrench');
    this.#flood.update(this.#props.paper, elapsed);
    for (const hero of heroes) hero.update(blend, elapsed, this.#flood.depth);
    for (const printer of printers) printer.update(elapsed);
    for (const cabinet of cabinets) cabinet.update(isWrenchNeeded, elapsed);
    for (const actor of actors) actor.update?.(blend, elapsed);
    animateRoom?.(elapsed);
    this.#props.update(elapsed);
    this.diorama.tintScenery(daylightOf(run.state));

    const rival = this.#rival?.run.isOver ? undefined : this.#rival;
    rival?.track.update(blend);
    this.#ghost.update(rival?.track, rival?.run.state.player.hasWrench ?? false, elapsed);
  }

  #setUp(run: Shown<PrintersState>): Showing {
    const props = this.#props;
    const { floor, cabinets, rules } = run.state;
    const site = siteOf(rules.floorPlan, { hour: this.#hourOf(run.state), door: rules.door });
    this.#buildRoom(run.state, site);
    const cast: Cast = {
      props,
      items: itemLooksOf(this.#views, run.state),
      heroes: eachOf(run, (state) => state.players).map((player) => new HeroActor(player, props)),
      printers: eachOf(run, (state) => state.printers).map((printer) => new PrinterActor(printer, floor, props)),
      cabinets: cabinets.map((cabinet) => new CabinetActor(cabinet, floor, props)),
    };
    return {
      ...cast,
      run,
      actors: this.#views.createActors(run, cast),
      animateRoom: this.#look.animate?.(props, site),
    };
  }

  /** A room is slow to build, so it is kept for as long as runs are played on the same floor. */
  #buildRoom(state: PrintersState, site: Site): void {
    const plan = JSON.stringify(site);
    if (plan === this.#roomPlan) return;
    this.#roomPlan = plan;
    const { diorama } = this;
    const { columns, rows } = state.floor;
    diorama.setScenery(buildRoom(this.#look, site));
    diorama.backdrop = this.#look.backdrop?.(site);
    diorama.aimSun([columns / 2, 0, rows / 2], 0.8 * Math.max(columns, rows));
    diorama.uprightAngle = uprightAngleOf(state.floor);
    diorama.keepInView(
      ...partsOf(site.plan).map(([x, z, width, depth]): Vec3[] => [
        [x - 0.3, WALL_HEIGHT + 0.2, z - 0.3],
        [x - 0.3, WALL_HEIGHT, z + depth],
        [x - 0.3, 0, z + depth + 0.3],
        [x + width, WALL_HEIGHT, z - 0.3],
        [x + width + 0.3, 0, z - 0.3],
        [x + width + 0.2, -0.1, z + depth + 0.2],
      ]),
      ...state.printers.map((printer) => (angle: CameraAngle) => [over(printer, 0), topOfWarning(printer, angle)]),
      ...this.#views
        .listedIn(state)
        .flatMap(({ outline }) => (outline ? [(angle: CameraAngle) => outline(state, angle)] : [])),
    );
  }
}
