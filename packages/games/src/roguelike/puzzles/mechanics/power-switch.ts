// Vacuums and shredders share one supply, so one kind is always asleep where it stands. Stepping on the switch swaps them.
import type { Mechanic } from '../../mechanic.ts';
import { shredder, vacuum } from '../../mechanics/chasers.ts';
import type { Level } from '../../night.ts';

export interface SwitchPiece {
  /** `asleep` is the kind of machine that has no power. */
  powerSwitch: { readonly tile: number; readonly asleep: string } | undefined;
}

export interface SwitchEvents {
  'switch-flipped': [tile: number];
}

export const powerSwitch: Mechanic<unknown, SwitchPiece, SwitchEvents> = {
  name: 'power-switch',

  moved({ level, player }, _move, from, emit) {
    if (level.powerSwitch?.tile !== player || from === player) return;
    const asleep = level.powerSwitch.asleep === shredder.name ? vacuum.name : shredder.name;
    level.powerSwitch = { tile: player, asleep };
    sharePower(level);
    emit('switch-flipped', player);
  },

  settle: ({ level }) => sharePower(level),
};

/** A machine with no power sits out its next turn, again and again. */
export function sharePower({ enemies, powerSwitch }: Level & SwitchPiece): void {
  if (powerSwitch) for (const enemy of enemies) enemy.stunnedFor = Number(enemy.kind === powerSwitch.asleep);
}
