// The names of the players on one screen, and of their keys.
import { Run } from '@out-of-order/engine';
import type { AnyLook } from '@out-of-order/protocol';
import { type Action, DASH, MOVES } from '../../input/actions.ts';
import { type Controller, isGamepad, isKeyboardShared, RIGHT_DASH } from '../../input/party.ts';
import type { GameClient, Teammate } from '../../play/game-client.ts';
import { teamOf } from './teammates.ts';
import { togetherWords } from './words.ts';

type NameKey = (action: Action) => string;

/** The first seat wears the look of this browser's player. */
export function teamOfParty(party: readonly Controller[], look: AnyLook | undefined, nameKey: NameKey): Teammate[] {
  const people = party.filter((controller) => controller !== 'bot');
  return teamOf(
    party.map((controller, seat) => ({
      name: nameController(controller, nameKey),
      look: seat === 0 ? look : undefined,
      isYou: people.length === 1 && controller !== 'bot',
    })),
  );
}

export function nameController(controller: Controller, nameKey: NameKey): string {
  if (controller === 'left-keys') return MOVES.map(nameKey).join('');
  if (isGamepad(controller)) return togetherWords.gamepad(Number(controller.split(' ')[1]) + 1);
  return togetherWords.controllers[controller as 'right-keys' | 'touch' | 'bot'];
}

export function hasDash(client: GameClient, variant: string): boolean {
  const { state } = new Run(client.game, { variant, rules: 'current', seed: 0 });
  return Object.values(client.featuresOf(state)).some(({ action }) => action === DASH);
}

/** Undefined for one that has no key to name. */
export function nameDash(controller: Controller, party: readonly Controller[], nameKey: NameKey): string | undefined {
  if (isGamepad(controller)) return 'A';
  if (!controller.endsWith('-keys')) return undefined;
  return nameKey(controller === 'right-keys' && isKeyboardShared(party) ? RIGHT_DASH : DASH);
}
