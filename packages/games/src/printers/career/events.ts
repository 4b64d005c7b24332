import type { BadgeDoorEvents } from '../mechanics/badge-doors.ts';
import type { CopierEvents } from '../mechanics/big-copier.ts';
import type { ConveyorEvents } from '../mechanics/conveyors.ts';
import type { CopyEvents } from '../mechanics/copied-interns.ts';
import type { StampEvents } from '../mechanics/denied-stamp.ts';
import type { HatchEvents } from '../mechanics/hatch.ts';
import type { PadEvents } from '../mechanics/lift-pads.ts';
import type { NapperEvents } from '../mechanics/nappers.ts';
import type { VolleyEvents } from '../mechanics/paper-volleys.ts';
import type { PlugEvents } from '../mechanics/plug.ts';
import type { SecondThoughtEvents } from '../mechanics/second-thoughts.ts';
import type { ShelfEvents } from '../mechanics/shelves.ts';
import type { ShiftEvents } from '../mechanics/shift.ts';
import type { SpillEvents } from '../mechanics/spills.ts';
import type { SupplyEvents } from '../mechanics/supplies.ts';
import type { TurnstileEvents } from '../mechanics/turnstiles.ts';
import type { VoteEvents } from '../mechanics/votes.ts';

export type FinaleEvents = CopierEvents & VolleyEvents & StampEvents & CopyEvents;

/** What can happen in a shift, beyond what can in the arcade. */
export type CareerEvents = ShiftEvents &
  ConveyorEvents &
  HatchEvents &
  BadgeDoorEvents &
  TurnstileEvents &
  SupplyEvents &
  SpillEvents &
  ShelfEvents &
  NapperEvents &
  PlugEvents &
  PadEvents &
  SecondThoughtEvents &
  VoteEvents &
  FinaleEvents;
