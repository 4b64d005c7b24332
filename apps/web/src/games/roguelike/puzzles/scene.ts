import type { PuzzleEvent, PuzzleState, RoguelikeEvent } from '@out-of-order/games/roguelike';
import type { Shown } from '../../../play/mechanic-view.ts';
import { NightScene } from '../scene/scene.ts';

/** What the actors hear of an undo. It is no event of the rules, which never learn of one. */
export interface RewindEvents {
  rewound: [moves: number];
}

/** Actors draw whatever state they find, so going back is only a matter of showing them an earlier one. */
export class PuzzleScene extends NightScene {
  #shown: { state: PuzzleState } | undefined;

  override show({ state }: Shown<PuzzleState>): void {
    this.#shown = { state };
    super.show(this.#shown);
  }

  rewind({ state }: Shown<PuzzleState>, moves: number): void {
    if (this.#shown) this.#shown.state = state;
    this.react('rewound', moves, 0);
  }

  override react(event: PuzzleEvent | keyof RewindEvents, subject: number, amount: number): void {
    super.react(event as RoguelikeEvent, subject, amount);
  }
}
