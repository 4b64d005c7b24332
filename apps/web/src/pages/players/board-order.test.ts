import { expect, test } from 'vitest';
import { inBoardOrder } from './board-order.ts';

test('a player’s boards go from the arcade up the tower, with sizes by number and the newest rules first', () => {
  const boards = [
    ['printers', 'classic', 2],
    ['printers', 'classic', 1],
    ['printers', 'overtime', 2],
    ['roguelike', 'classic-8x8', 2],
    ['roguelike', 'classic-12x12', 2],
    ['bungeoppang', 'classic', 2],
    ['printers', 'career-post-room-morning', 1],
    ['bungeoppang', 'career-post-room-lunch', 1],
    ['printers', 'career-archives-crunch', 1],
  ].map(([game, variant, rules]) => ({ game, variant, rules }));
  expect(inBoardOrder(boards.toReversed())).toEqual(boards);
});
