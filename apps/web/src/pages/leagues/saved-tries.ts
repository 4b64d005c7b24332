// A turn-based try is saved in this browser, and counts only once it is handed in.
import { GIVE_UP } from '@out-of-order/engine';
import { graceEndOf, type Round } from '@out-of-order/protocol';
import { useLayoutEffect } from 'preact/hooks';
import { Recording } from '../../play/recording.ts';
import { nameSave, SaveSlot } from '../../play/save-slot.ts';
import { type Services, useServices } from '../../ui/services.ts';
import { variantOf } from './sharing.ts';

/** Time for a run to reach the server before the grace ends. */
const SENDING_MS = 10_000;

/** How long a try under way can still be played. */
export function msToDeadline(round: Round, now: number): number {
  return graceEndOf(round) - SENDING_MS - now;
}

function slotOf({ memory, storage }: Services, round: Round): SaveSlot {
  const plan = { variant: round.variant, round: round.id };
  return new SaveSlot(storage, nameSave(variantOf(round).entry.description, plan, memory.identity.value?.id));
}

/** Gives those of the rounds in which the player has a saved try. One whose deadline comes is handed in as it stands. */
export function useSavedTries(rounds: readonly Round[], now: number): Round[] {
  const services = useServices();
  const saved = rounds.filter((round) => typeof slotOf(services, round).read() !== 'string');
  const due = saved.filter((round) => msToDeadline(round, now) <= 0 && now < graceEndOf(round));
  // If the game cannot be fetched, the save stays, and the page says that it came too late.
  useLayoutEffect(() => {
    for (const round of due) handIn(services, round).catch(() => {});
  }, [due.map(({ id }) => id).join()]);
  return saved;
}

async function handIn(services: Services, round: Round): Promise<void> {
  const client = await variantOf(round).entry.load(round.variant);
  const slot = slotOf(services, round);
  const save = slot.read();
  if (typeof save === 'string' || !save.admission.isRanked) return;
  const recording = new Recording(client, save.replay);
  if (!recording.catchUp(save.replay.inputs) || !recording.step(GIVE_UP)) return;
  const { ticket, token } = save.admission;
  services.outbox.post({ ticket, inputs: recording.inputs, score: recording.run.score }, token);
  slot.clear();
}
