import { PrintersScene } from '../scene/scene.ts';
import { hasOverflowed } from './shift-level.ts';

export class ShiftScene extends PrintersScene {
  /** A shift that is given up ends quietly. */
  override end(): void {
    if (hasOverflowed(this.state)) super.end();
    else if (this.state.hasEnded) this.celebrate();
  }
}
