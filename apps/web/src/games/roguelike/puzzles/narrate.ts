import type { PuzzleEvent, PuzzleState } from '@out-of-order/games/roguelike';
import type { Message } from '../../../play/message.ts';
import { describeSurroundings, type Sighting } from '../describe.ts';
import { narrate as narrateNight } from '../narrate.ts';
import { outlookOf } from './outlook.ts';
import { words } from './words.ts';

const { log, things } = words;

export function narrate(state: PuzzleState, event: PuzzleEvent, subject: number, amount: number): Message {
  switch (event) {
    case 'blocked-by-wall':
      return { text: log.blocked, tone: 'notice' };
    case 'door-opened':
      return { text: log.opened, tone: 'good' };
    case 'door-shut':
      return { text: log.shut, tone: 'notice' };
    case 'shelf-pushed':
      return { text: log.pushed, tone: 'plain' };
    case 'switch-flipped':
      return { text: log.flipped, tone: 'notice' };
    case 'cornered':
      return { text: log.cornered, tone: 'bad' };
    case 'lift-taken':
      return { text: log.escaped(subject), tone: 'good' };
    default:
      return narrateNight(state, event, subject, amount);
  }
}

/** The position in words, for a player who cannot see it. */
export function describePuzzle(state: PuzzleState): string {
  const { door, shelves, powerSwitch } = state.level;
  const fixtures: Sighting[] = shelves.map((tile) => ({ name: things.shelf, tile }));
  if (door) {
    fixtures.push({ name: door.isOpen ? things.openDoor : things.shutDoor, tile: door.tile });
    fixtures.push({ name: things.plate, tile: door.plate });
  }
  if (powerSwitch) fixtures.push({ name: things.powerSwitch, tile: powerSwitch.tile });
  return describeSurroundings(state, outlookOf(state), fixtures);
}
