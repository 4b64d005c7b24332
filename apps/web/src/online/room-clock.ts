import { stepsToMilliseconds } from '@out-of-order/engine';

const TICK_MS = stepsToMilliseconds(1);
const SAMPLES_KEPT = 16;
/** A trip that is this many ticks slower than the quickest was caught in a stall, and says nothing of the next. */
const STALLED_BY = 9;

interface Sample {
  /** The server's tick, less ours at sending and at the answer. */
  readonly onArrival: number;
  readonly onAnswer: number;
}

/** The server's tick as a client can know it. It needs no guess at which way the network is slower. */
export class RoomClock {
  #samples: Sample[] = [];
  #arrivalOffset = 0;
  #newsOffset = 0;

  get isKnown(): boolean {
    return this.#samples.length > 0;
  }

  /** `tick` is what the server's clock read when a message that was sent at `sentAt` reached it. Times are the page's. */
  note(sentAt: number, tick: number, answeredAt: number): void {
    const sample = { onArrival: tick - sentAt / TICK_MS, onAnswer: tick - answeredAt / TICK_MS };
    this.#samples = [...this.#samples.slice(1 - SAMPLES_KEPT), sample];
    const trips = this.#samples.map(({ onArrival }) => onArrival);
    const quickest = Math.min(...trips);
    this.#arrivalOffset = Math.max(...trips.filter((trip) => trip <= quickest + STALLED_BY));
    this.#newsOffset = Math.max(...this.#samples.map(({ onAnswer }) => onAnswer));
  }

  /** The tick by which something that is sent now has all but surely arrived. */
  arrivalTick(now: number): number {
    return now / TICK_MS + this.#arrivalOffset;
  }

  /** The latest tick that we may have heard of by now. */
  newsTick(now: number): number {
    return now / TICK_MS + this.#newsOffset;
  }
}
