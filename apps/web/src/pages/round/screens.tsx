import { type OwnRound, phaseOf } from '@out-of-order/protocol';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { whenTranslated } from '../../language/language.ts';
import type { Admission } from '../../online/admission.ts';
import { isProblem } from '../../online/api.ts';
import { LeaguesApi } from '../../online/leagues-api.ts';
import { Tries } from '../../online/tries.ts';
import type { GameEntry } from '../../play/game-client.ts';
import type { Session } from '../../play/session.ts';
import { viewVariant } from '../../play/variant.ts';
import type { Services } from '../../ui/services.ts';
import { Icon } from '../../ui/widgets/icon.tsx';
import { msToDeadline } from '../leagues/saved-tries.ts';
import { formatSpan } from '../leagues/times.ts';
import { leagueWords } from '../leagues/words.ts';
import type { RoundScreens } from '../round-screens.ts';
import { useNow } from '../use-now.ts';
import { usePolled } from '../use-polled.ts';
import { Briefing } from './briefing.tsx';
import { RoundStanding, WaysOn } from './round-results.tsx';
import './round.css';

/** The owner may close a round early. Its grace is many times this. */
const REFRESH_MS = 20_000;

export { NoSuchLeague } from '../leagues/joining.tsx';

/** Undefined if the player has no such round of this game. */
export async function loadRoundScreens(
  services: Services,
  entry: GameEntry,
  id: string,
): Promise<RoundScreens | undefined> {
  const api = new LeaguesApi(services);
  const round = await api.readRound(id).catch((error: unknown): OwnRound | undefined => {
    if (!isProblem(error, 'not-found') && !isProblem(error, 'unauthorized')) throw error;
    return undefined;
  });
  await whenTranslated();
  if (round?.game !== entry.id) return undefined;
  const tries = new Tries(round, { ...services, readRound: () => api.readRound(id) });
  const variant = viewVariant(entry, round);
  let held: Admission | undefined;

  function begin(session: Session, admission: Admission): void {
    held = admission;
    session.start();
    held = undefined;
  }

  return {
    plan: { variant: round.variant, rules: round.rules, round: id },
    adapt: (parts) => ({
      ...parts,
      speed: 1,
      holdsTry: () => held !== undefined,
      requestTicket: async () => held as Admission,
      readBest: () => tries.best,
      writeBest() {},
    }),
    Briefing: ({ session }) => (
      <Briefing tries={tries} variant={variant} session={session} onTicket={(admission) => begin(session, admission)} />
    ),
    Deadline: ({ session, children }) => (
      <Deadline tries={tries} session={session}>
        {children}
      </Deadline>
    ),
    Standing: ({ session }) => <RoundStanding tries={tries} variant={variant} session={session} />,
    WaysOn: ({ session }) => <WaysOn tries={tries} session={session} />,
  };
}

function Deadline({
  tries,
  session,
  children,
}: {
  tries: Tries;
  session: Session;
  children: JSX.Element;
}): JSX.Element {
  const now = useNow();
  const round = tries.round.value;
  const msLeft = msToDeadline(round, now);
  usePolled(() => tries.refresh(), REFRESH_MS, []);
  useLayoutEffect(() => {
    if (msLeft <= 0) session.giveUp();
  }, [msLeft <= 0]);
  if (phaseOf(round, now) === 'open') return children;
  return (
    <p class="tag best-tag deadline" role="timer">
      <Icon name="clock" /> {leagueWords.round.endsIn(formatSpan(msLeft))}
    </p>
  );
}
