import type { Department } from '@out-of-order/engine';
import type { Room } from '../room.ts';
import { archives } from './archives.ts';
import { boardroom } from './boardroom.ts';
import { postRoom } from './post-room.ts';
import { sales } from './sales.ts';
import { serverRoom } from './server-room.ts';
import { studio } from './studio.ts';

export const ROOMS: Readonly<Record<Department, Room>> = {
  'post-room': postRoom,
  sales,
  studio,
  archives,
  'server-room': serverRoom,
  boardroom,
};
