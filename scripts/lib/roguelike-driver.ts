import { DOWN, LEFT, RIGHT, UP } from '@out-of-order/games/roguelike';
import { FRAME_MS, GameDriver } from './game-driver.ts';

const KEYS = new Map([
  [UP, 'ArrowUp'],
  [DOWN, 'ArrowDown'],
  [LEFT, 'ArrowLeft'],
  [RIGHT, 'ArrowRight'],
]);

export const roguelikeKeyOf = (move: number): string => KEYS.get(move) ?? 'Unidentified';

/** Plays After Hours with real key events. */
export class RoguelikeDriver extends GameDriver {
  async choose(item: string): Promise<void> {
    await this.page.getByRole('button', { name: item }).click();
    await this.page.locator('main.play[data-ranked]').waitFor();
    await this.pass(FRAME_MS);
  }

  /** Presses every key before the next frame, as the fastest of players would. */
  async move(moves: readonly number[]): Promise<void> {
    for (const move of moves) await this.page.keyboard.press(roguelikeKeyOf(move));
    await this.pass(FRAME_MS);
  }
}
