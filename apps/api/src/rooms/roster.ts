import { MOST_SEATS } from '@out-of-order/engine';
import type { RoomSeat, ShownPlayer } from '@out-of-order/protocol';
import { ROOM_LIMITS } from './limits.ts';
import type { Link } from './link.ts';

/** Somebody in a room, seated or watching. */
export class Member {
  player: ShownPlayer;
  /** Undefined while the connection is lost. */
  link: Link | undefined;
  isHidden = false;
  isReady = false;
  givesUp = false;
  /** They were taken out of a seat, and are not seated again until they ask. */
  isBenched = false;
  /** In ticks. */
  awayFor = 0;
  hiddenFor = 0;
  calledAt = -Infinity;

  constructor(player: ShownPlayer) {
    this.player = player;
  }

  get isConnected(): boolean {
    return this.link !== undefined && !this.link.isSilent;
  }

  get isHere(): boolean {
    return this.isConnected && !this.isHidden;
  }
}

/** A seat that was given up during a run is kept, standing still, since the run's seats cannot change. */
type Seat = Member | 'bot' | { readonly leftBy: ShownPlayer };

/** Who is in a room, and who has which seat. */
export class Roster {
  /** By the player's id, in order of arrival. */
  readonly members = new Map<string, Member>();
  #seats: Seat[] = [];

  get seated(): Member[] {
    return this.#seats.filter((seat) => seat instanceof Member);
  }

  /** The first person who is seated. While their tab stays hidden the next stands in, or nobody could free that seat. */
  get host(): Member | undefined {
    const { seated } = this;
    return seated.find(({ hiddenFor }) => hiddenFor < ROOM_LIMITS.seatKeptFor) ?? seated[0];
  }

  get hasFreeSeat(): boolean {
    return this.#seats.length < MOST_SEATS;
  }

  get watchers(): number {
    return this.members.size - this.seated.length;
  }

  /** By seat. A bot is null. */
  get team(): (ShownPlayer | null)[] {
    return this.#seats.map(playerIn);
  }

  get isReady(): boolean {
    return this.#seats.length > 1 && this.seated.length > 0 && this.seated.every((each) => each.isReady && each.isHere);
  }

  /** Those who are away have no say, but while everybody is, their seats are still kept for them. */
  get givesUp(): boolean {
    const here = this.seated.filter(({ isHere }) => isHere);
    return this.seated.length === 0 || (here.length > 0 && here.every(({ givesUp }) => givesUp));
  }

  seatOf(member: Member): number | undefined {
    const seat = this.#seats.indexOf(member);
    return seat < 0 ? undefined : seat;
  }

  describe(): RoomSeat[] {
    return this.#seats.map((seat) => {
      const player = playerIn(seat);
      if (seat instanceof Member) {
        const { isReady, givesUp, isHere } = seat;
        return { player, isHost: seat === this.host, isReady, givesUp, presence: isHere ? 'here' : 'away' };
      }
      return { player, isHost: false, isReady: seat === 'bot', givesUp: false, presence: player ? 'left' : 'here' };
    });
  }

  addBot(): void {
    this.#seats.push('bot');
  }

  /** Takes a bot or a person out of a seat. The person goes on watching. */
  free(seat: number): void {
    const [freed] = this.#seats.splice(seat, 1);
    if (freed instanceof Member) Object.assign(freed, { isBenched: true, isReady: false });
    this.#forgetLostWatchers();
  }

  giveUpSeat(member: Member): void {
    this.#seats = this.#seats.map((seat) => (seat === member ? { leftBy: member.player } : seat));
    member.isReady = false;
    this.#forgetLostWatchers();
  }

  /** Between runs: closes the gaps, and seats those who have been waiting. A bot makes way for a person. */
  tidy(): void {
    const hasPeople = this.seated.length > 0;
    this.#seats = this.#seats.filter((seat) => seat instanceof Member || (seat === 'bot' && hasPeople));
    for (const member of this.members.values()) {
      const wantsSeat = this.seatOf(member) === undefined && member.isHere && (!member.isBenched || !this.host);
      const seat = this.hasFreeSeat ? this.#seats.length : this.#seats.lastIndexOf('bot');
      if (wantsSeat && seat >= 0)
        this.#seats[seat] = Object.assign(member, { awayFor: 0, hiddenFor: 0, isBenched: false });
    }
  }

  /** A seat is kept for somebody whose connection is lost. A watcher has nothing to keep. */
  lose(member: Member): void {
    member.link = undefined;
    this.#forgetLostWatchers();
  }

  #forgetLostWatchers(): void {
    for (const [id, member] of this.members)
      if (!member.link && this.seatOf(member) === undefined) this.members.delete(id);
  }
}

function playerIn(seat: Seat): ShownPlayer | null {
  if (seat === 'bot') return null;
  return seat instanceof Member ? seat.player : seat.leftBy;
}
