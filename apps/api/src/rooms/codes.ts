import { randomInt } from 'node:crypto';
import { ROOM_CODE } from '@out-of-order/protocol';

/** With no vowel among them, they spell no word. */
const LETTERS = 'BDHJMNPRTVWXZ';

/** One of 22 million, such as JMP-7394. */
export function drawCode(): string {
  const letters = Array.from({ length: ROOM_CODE.letters }, () => LETTERS[randomInt(LETTERS.length)]);
  const digits = Array.from({ length: ROOM_CODE.digits }, () => randomInt(10));
  return `${letters.join('')}-${digits.join('')}`;
}
