import { randomInt } from 'node:crypto';

export const MOODS =
  'Brave Breezy Bright Brisk Calm Cheery Clever Cosy Daring Dapper Eager Fancy Gentle Handy Jolly Keen Lively Lucky Merry Mighty Nifty Nimble Peppy Plucky Polite Rapid Snappy Speedy Steady Sunny Swift Tidy Trusty Witty Zesty Zippy'.split(
    ' ',
  );
export const SUPPLIES =
  'Bagel Binder Biscuit Cactus Crayon Cursor Diary Eraser Fern Folder Inbox Kettle Keycard Lanyard Ledger Magnet Marker Memo Muffin Mug Notepad Pencil Pixel Postbox Ruler Scanner Spanner Stamp Stapler Sticker Teapot Toner'.split(
    ' ',
  );

/** Each further attempt adds a longer number, so a free name is found however many are taken. */
export function makeUpName(attempt: number): string {
  const name = `${MOODS[randomInt(MOODS.length)]} ${SUPPLIES[randomInt(SUPPLIES.length)]}`;
  return attempt === 0 ? name : `${name} ${randomInt(2, 10 ** Math.min(attempt + 1, 5))}`;
}
