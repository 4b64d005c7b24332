// Several players on one screen: which of them a press belongs to.
import { type Action, type Device, isByGamepad, type Press } from './actions.ts';
import { Seat } from './seat.ts';

/** What plays a seat. */
export type Controller = 'left-keys' | 'right-keys' | Exclude<Device, 'keyboard'> | 'bot';

/** The dash of whoever has the arrows, while somebody else has the rest of the keyboard. */
export const RIGHT_DASH: Action = { name: 'right-dash', codes: ['Enter', 'NumpadEnter', 'ShiftRight', 'Numpad0'] };

export function controllerOf({ device, code }: Pick<Press, 'device' | 'code'>): Controller {
  if (device !== 'keyboard') return device;
  return code.startsWith('Arrow') || RIGHT_DASH.codes.includes(code) ? 'right-keys' : 'left-keys';
}

export function isKeyboardShared(party: readonly Controller[]): boolean {
  return party.includes('left-keys') && party.includes('right-keys');
}

export function isGamepad(controller: Controller): boolean {
  return isByGamepad({ device: controller as Device });
}

/** One player alone at the keyboard has all of it, and one alone among bots has every device. */
export function seatFor(controller: Controller, party: readonly Controller[], keysFollowGrid: () => boolean): Seat {
  const isAlone = party.every((other) => other === controller || other === 'bot');
  const hasKeyboard = controller.endsWith('-keys') && !isKeyboardShared(party);
  const owns = (device: Device, code = ''): boolean =>
    isAlone || (hasKeyboard && device === 'keyboard') || controllerOf({ device, code }) === controller;
  return new Seat({ owns, keysFollowGrid });
}
