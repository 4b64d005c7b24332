import type { TournamentRequest } from '@out-of-order/protocol';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useLocation } from 'preact-iso/router';
import { words } from '../../language/words.ts';
import { CUES } from '../../play/cues.ts';
import { onFirstClick } from '../../ui/first-click.ts';
import { useServices } from '../../ui/services.ts';
import { useModal } from '../../ui/widgets/dialog.tsx';
import { Icon } from '../../ui/widgets/icon.tsx';
import { leaguePath } from '../paths.ts';
import type { LeagueView } from './league-view.ts';
import { PRESETS, type Preset } from './presets.ts';
import { useLeaguesApi } from './use-leagues-api.ts';
import { inOurWords, useRequest, useRequestIds } from './use-request.ts';
import { leagueWords } from './words.ts';

/** Gives a function that starts a tournament and goes to it. `asked` tells a repeat of a request whose times move on. */
export function useStartTournament(
  leagueId: string,
  isReplacing = false,
): (request: TournamentRequest, asked?: string) => Promise<void> {
  const api = useLeaguesApi();
  const { speaker } = useServices();
  const { route } = useLocation();
  const idOf = useRequestIds();
  const refusals = inOurWords({ 'limit-reached': leagueWords.problems.tooManyTournaments });
  return async (request, asked = JSON.stringify(request)) => {
    const requestId = idOf(asked);
    const { id } = await api.startTournament(leagueId, { ...request, requestId }).catch(refusals);
    speaker.play(CUES.overtake);
    route(leaguePath(leagueId, { tournament: id }), isReplacing);
  };
}

export function StartTournamentButton({
  league,
  isPrimary,
}: Pick<LeagueView, 'league'> & { isPrimary?: boolean }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" class={isPrimary ? 'button primary' : 'button'} onClick={() => setOpen(true)}>
        {leagueWords.tournament.start}
      </button>
      {isOpen && <PresetDialog leagueId={league.id} onClose={() => setOpen(false)} />}
    </>
  );
}

/** The page's idea of the server's time may be this far ahead, and a first round must be open at once. */
const CLOCK_SLACK_MS = 2000;
const ICONS = { 'full-day': 'podium', 'lunch-break': 'clock', 'work-week': 'flag' } as const;

function PresetDialog({ leagueId, onClose }: { leagueId: string; onClose(): void }): JSX.Element {
  const says = leagueWords.tournament;
  const { clock } = useServices();
  const dialog = useModal();
  const start = useStartTournament(leagueId);
  const { isBusy, failure, send } = useRequest();
  const choose = (preset: Preset): void =>
    send(() =>
      start({ name: says.presets[preset].name, rounds: PRESETS[preset](clock.now() - CLOCK_SLACK_MS) }, preset).then(
        onClose,
      ),
    );

  return (
    <dialog ref={dialog} aria-label={says.start} onClose={onClose}>
      <div class="panel presets">
        <h2>{says.start}</h2>
        <p class="aside">{says.startsNow}</p>
        {(Object.keys(PRESETS) as Preset[]).map((preset, index) => (
          <button
            key={preset}
            type="button"
            class={index === 0 ? 'button choice primary' : 'button choice'}
            aria-disabled={isBusy}
            onClick={onFirstClick(() => choose(preset))}
          >
            <Icon name={ICONS[preset]} />
            <span>
              {says.presets[preset].name}
              <small>{says.presets[preset].means}</small>
            </span>
          </button>
        ))}
        {failure && <p role="alert">{failure}</p>}
        <div class="actions">
          <button type="button" class="button" onClick={() => dialog.current?.close()}>
            {words.cancel}
          </button>
          <a class="button" href={`${leaguePath(leagueId)}/new`}>
            {says.custom}
          </a>
        </div>
      </div>
    </dialog>
  );
}
