// The step function. It moves the player, gives the enemies their turns, and knows no mechanic by name.
import { type AnyEvents, compileMechanics, type Emit, type EmitOf, hooksOf } from '@out-of-order/engine';
import { draftLevel } from './generate.ts';
import { columnOf, MOVES, neighbour } from './grid.ts';
import type { AnyMechanic, Manoeuvre } from './mechanic.ts';
import {
  type Enemy,
  isOutOfEnergy,
  type Level,
  type Night,
  type NightEvents,
  type NightRules,
  obstacleAt,
  startingEnergy,
} from './night.ts';

type Hook<Name extends keyof AnyMechanic> = NonNullable<AnyMechanic[Name]>;
type NightEmit = EmitOf<NightEvents> & EmitOf<AnyEvents>;

interface Hooks {
  readonly mechanics: readonly AnyMechanic[];
  /** The first values of every known mechanic's fields on a level. */
  readonly levelPieces: object;
  readonly machines: ReadonlyMap<string, Hook<'machine'>>;
  readonly prompts: readonly Hook<'prompt'>[];
  readonly furnish: readonly Hook<'furnish'>[];
  readonly arrive: readonly Hook<'arrive'>[];
  readonly open: readonly Hook<'open'>[];
  readonly moved: readonly Hook<'moved'>[];
  readonly soften: readonly Hook<'soften'>[];
  readonly hit: readonly Hook<'hit'>[];
  readonly settle: readonly Hook<'settle'>[];
  readonly leave: readonly Hook<'leave'>[];
  readonly release: readonly Hook<'release'>[];
}

export interface Simulation {
  start(rules: NightRules, seed: number): Night;
  generateLevel(rules: NightRules, seed: number, number: number): Level;
  allows(state: Night, input: number): boolean;
  explainRefusal(state: Night, input: number, emit: Emit<string>): void;
  /** Plays one legal input, and everything that follows before the player can act again. */
  step(state: Night, input: number, emit: Emit<string>): void;
  /** Only the player's part of a move. */
  makeMove(state: Night, move: number, emit: Emit<string>): void;
  /** Undefined for a move that is blocked. */
  manoeuvreFor(state: Night, move: number): Manoeuvre<AnyEvents> | undefined;
  legalMoves(state: Night): number[];
  isPrompting(state: Night): boolean;
  isTurnOver(state: Night): boolean;
  /** What one round of attacks takes from a player on `tile`. The exit ends the level before any enemy acts. */
  damageAt(state: Night, tile: number): number;
  /** Each tile on which an enemy may stand after its turn, if others may or may not be on the `doubtful` tiles. */
  mayStepTo(state: Night, enemy: Enemy, doubtful: ReadonlySet<number>): number[];
  /** Only the turn of the enemy at this place in the list. */
  enemyActs(state: Night, index: number, emit: Emit<string>): void;
  /** Whether a player who is hemmed in loses the turn, and is attacked again. */
  canLoseTurns(state: Night): boolean;
  brokenInvariants(state: Night): string[];
}

/** Plays any rules whose mechanics are among `known`. */
export function createSimulation(known: readonly AnyMechanic[]): Simulation {
  const runPieces: object = Object.assign({}, ...hooksOf(known, 'runPiece'));
  const levelPieces: object = Object.assign({}, ...hooksOf(known, 'levelPiece'));
  const hooksFor = compileMechanics(
    known,
    (mechanics): Hooks => ({
      mechanics,
      levelPieces,
      machines: new Map(mechanics.flatMap(({ name, machine }) => (machine ? [[name, machine]] : []))),
      prompts: hooksOf(mechanics, 'prompt'),
      furnish: hooksOf(mechanics, 'furnish'),
      arrive: hooksOf(mechanics, 'arrive'),
      open: hooksOf(mechanics, 'open'),
      moved: hooksOf(mechanics, 'moved'),
      soften: hooksOf(mechanics, 'soften'),
      hit: hooksOf(mechanics, 'hit'),
      settle: hooksOf(mechanics, 'settle'),
      leave: hooksOf(mechanics, 'leave'),
      release: hooksOf(mechanics, 'release'),
    }),
  );
  const hooksIn = ({ rules }: Night): Hooks => hooksFor(rules.mechanics);

  return {
    start(rules, seed) {
      const level = generateLevel(rules, hooksFor(rules.mechanics), seed, 1);
      const energy = startingEnergy(rules);
      return { rules, seed, level, player: level.start, energy, movesLeft: rules.movesPerTurn, ...runPieces };
    },

    allows(state, input) {
      const hooks = hooksIn(state);
      return openPrompt(state, hooks)?.allows(state, input) ?? isLegal(state, hooks, input);
    },

    explainRefusal(state, input, emit) {
      const obstacle = obstacleAt(state.level, neighbour(state.rules, state.player, input));
      if (obstacle && MOVES.includes(input) && !openPrompt(state, hooksIn(state)))
        emit(`blocked-by-${obstacle}`, input);
    },

    step(state, input, emit) {
      const hooks = hooksIn(state);
      const prompt = openPrompt(state, hooks);
      if (!prompt) return playMove(state, hooks, input, emit);
      const joined = prompt.answer(state, input, emit);
      hooks.mechanics.find(({ name }) => name === joined)?.arrive?.(state);
    },

    damageAt(state, tile) {
      const { exit, enemies } = state.level;
      const hooks = hooksIn(state);
      if (tile === exit) return 0;
      return enemies
        .filter((enemy) => isThreat(state, machineOf(enemy, hooks), enemy, tile))
        .reduce((total, enemy) => total + damageOf(state, hooks, enemy, tile), 0);
    },

    mayStepTo(state, enemy, doubtful) {
      const machine = machineOf(enemy, hooksIn(state));
      const stays = enemy.stunnedFor > 0 || machine.threatens(state, enemy, state.player);
      return (stays ? undefined : machine.mayStepTo?.(state, enemy, doubtful)) ?? [enemy.tile];
    },

    enemyActs: (state, index, emit) => enemyActs(state, hooksIn(state), index, emit),
    canLoseTurns: (state) => hooksIn(state).release.length === 0,
    generateLevel: (rules, seed, number) => generateLevel(rules, hooksFor(rules.mechanics), seed, number),
    makeMove: (state, move, emit) => makeMove(state, hooksIn(state), move, emit),
    manoeuvreFor: (state, move) => manoeuvreFor(state, hooksIn(state), move),
    legalMoves: (state) => MOVES.filter((move) => isLegal(state, hooksIn(state), move)),
    isPrompting: (state) => openPrompt(state, hooksIn(state)) !== undefined,
    isTurnOver: (state) => isTurnOver(state, hooksIn(state)),
    brokenInvariants: (state) => brokenInvariants(state, hooksIn(state)),
  };
}

function generateLevel(rules: NightRules, hooks: Hooks, seed: number, number: number): Level {
  const draft = draftLevel(rules, seed, number, hooks.levelPieces);
  for (const furnish of hooks.furnish) furnish(draft);
  return draft.level;
}

function openPrompt(state: Night, { prompts }: Hooks): Hook<'prompt'> | undefined {
  for (const prompt of prompts) if (prompt.isOpen(state)) return prompt;
  return undefined;
}

function manoeuvreFor(state: Night, hooks: Hooks, move: number): Manoeuvre<AnyEvents> | undefined {
  const ahead = neighbour(state.rules, state.player, move);
  if (!obstacleAt(state.level, ahead)) return { to: ahead };
  if (!MOVES.includes(move)) return undefined;
  for (const open of hooks.open) {
    const manoeuvre = open(state, move, ahead);
    if (manoeuvre) return manoeuvre;
  }
  return undefined;
}

function isLegal(state: Night, hooks: Hooks, move: number): boolean {
  return manoeuvreFor(state, hooks, move) !== undefined;
}

function canMove(state: Night, hooks: Hooks): boolean {
  // Plain steps are tried first, because one is nearly always open and they need no hook.
  const { rules, level, player } = state;
  for (const move of MOVES) if (!obstacleAt(level, neighbour(rules, player, move))) return true;
  return MOVES.some((move) => isLegal(state, hooks, move));
}

/** A jump, or an enemy that appears, can leave no way on in the middle of a turn. */
function isTurnOver(state: Night, hooks: Hooks): boolean {
  return state.movesLeft === 0 || !canMove(state, hooks);
}

function playMove(state: Night, hooks: Hooks, move: number, emit: NightEmit): void {
  makeMove(state, hooks, move, emit);
  if (!isOutOfEnergy(state)) {
    if (state.player === state.level.exit) takeLift(state, hooks, emit);
    else if (isTurnOver(state, hooks)) endTurn(state, hooks, emit);
  }
  if (isOutOfEnergy(state)) emit('energy-ran-out');
}

function makeMove(state: Night, hooks: Hooks, move: number, emit: NightEmit): void {
  const { rules, level, player: from } = state;
  const manoeuvre = manoeuvreFor(state, hooks, move);
  const to = manoeuvre?.to ?? from;
  manoeuvre?.perform?.(emit);
  state.player = to;
  state.energy -= rules.energyPerMove;
  state.movesLeft--;
  level.movesMade++;
  level.movesThisTurn++;
  level.furthestColumn = Math.max(level.furthestColumn, columnOf(rules, to));
  emit('player-moved', move, to);
  for (const moved of hooks.moved) moved(state, move, from, emit);
  level.lastMove = move;
}

function takeLift(state: Night, hooks: Hooks, emit: NightEmit): void {
  const { rules, seed } = state;
  for (const leave of hooks.leave) leave(state, emit);
  if (hooks.leave.length > 0) return;
  state.level = generateLevel(rules, hooks, seed, state.level.number + 1);
  state.player = state.level.start;
  state.movesLeft = rules.movesPerTurn;
  for (const arrive of hooks.arrive) arrive(state);
  emit('level-reached', state.level.number);
}

/** Only enemies can hem the player in. They attack in the end, so the passing always ends. */
function endTurn(state: Night, hooks: Hooks, emit: NightEmit): void {
  enemiesAct(state, hooks, emit);
  for (const release of hooks.release) if (!isOutOfEnergy(state) && !canMove(state, hooks)) release(state, emit);
  while (!isOutOfEnergy(state) && !canMove(state, hooks)) {
    emit('turn-passed');
    enemiesAct(state, hooks, emit);
  }
  state.movesLeft = state.rules.movesPerTurn;
  state.level.movesThisTurn = 0;
}

function enemiesAct(state: Night, hooks: Hooks, emit: NightEmit): void {
  const { length } = state.level.enemies;
  for (let index = 0; index < length && !isOutOfEnergy(state); index++) enemyActs(state, hooks, index, emit);
  for (const settle of hooks.settle) settle(state, emit);
}

function enemyActs(state: Night, hooks: Hooks, index: number, emit: NightEmit): void {
  const enemy = state.level.enemies[index] as Enemy;
  const machine = machineOf(enemy, hooks);
  const damage = isThreat(state, machine, enemy, state.player) ? damageOf(state, hooks, enemy, state.player) : 0;
  if (damage > 0) {
    state.energy -= damage;
    emit('enemy-attacked', index, damage);
    if (isOutOfEnergy(state)) return;
  }
  if (enemy.stunnedFor > 0) enemy.stunnedFor--;
  else machine.act(state, enemy, index, damage > 0, emit);
  if (damage > 0) for (const hit of hooks.hit) hit(state, enemy, emit);
}

function isThreat(state: Night, machine: Hook<'machine'>, enemy: Enemy, tile: number): boolean {
  return enemy.stunnedFor === 0 && machine.threatens(state, enemy, tile);
}

/** What a hit from this enemy takes from a player on `tile`. */
function damageOf(state: Night, hooks: Hooks, enemy: Enemy, tile: number): number {
  const damage = state.rules.enemies.damage[enemy.kind];
  if (damage === undefined) throw new RangeError(`The rules give no damage for a "${enemy.kind}".`);
  return hooks.soften.reduce((left, soften) => soften(state, tile, left), damage);
}

function machineOf({ kind }: Enemy, { machines }: Hooks): Hook<'machine'> {
  const machine = machines.get(kind);
  if (!machine) throw new RangeError(`There is a "${kind}" on the level, but the rules list no such mechanic.`);
  return machine;
}

function brokenInvariants(state: Night, hooks: Hooks): string[] {
  const { rules, level, player, movesLeft } = state;
  const bodies = [player, ...level.enemies.map(({ tile }) => tile)];
  const isOver = isOutOfEnergy(state) || (player === level.exit && hooks.leave.length > 0);
  const mostMoves = hooks.mechanics.some(({ grantsMoves }) => grantsMoves) ? Infinity : rules.movesPerTurn;
  const invariants = [
    {
      'everyone is on free floor':
        level.walls[player] === 0 &&
        level.enemies.every((enemy) => level.walls[enemy.tile] === (machineOf(enemy, hooks).isFixed ? 1 : 0)),
      'no two share a tile': new Set(bodies).size === bodies.length,
      'a living player is not on the exit': isOver || player !== level.exit,
      'a living player has moves left': isOver || (movesLeft >= 1 && movesLeft <= mostMoves),
      'a living player has somewhere to go': isOver || canMove(state, hooks),
    },
    ...hooksOf(hooks.mechanics, 'invariants').map((invariantsOf) => invariantsOf(state)),
  ];
  return invariants.flatMap(Object.entries).flatMap(([statement, holds]) => (holds ? [] : [statement]));
}
