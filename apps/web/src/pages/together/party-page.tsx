import { MOST_SEATS } from '@out-of-order/engine';
import type { JSX } from 'preact';
import { useLocation, useRoute } from 'preact-iso/router';
import { BACK, CONFIRM, type Handler, isByGamepad, MOVES, type Press, START, UNPLUG } from '../../input/actions.ts';
import { type Controller, controllerOf } from '../../input/party.ts';
import { useLoaded } from '../../ui/hooks.ts';
import { useServices } from '../../ui/services.ts';
import { KeyCap, LEAVE_PAGE, useKeyNames, useMenu } from '../../ui/use-input.tsx';
import { Icon } from '../../ui/widgets/icon.tsx';
import { partyPath, TOGETHER, teamPlayPath } from '../paths.ts';
import { useStart } from '../use-play.ts';
import { useVisit } from '../visit.ts';
import { isForTeams, LevelChoice, suggestLevel, TEAM_GAME } from './level-choice.tsx';
import { Lobby, lobbyScene, Seats } from './lobby.tsx';
import { hasDash, nameController, nameDash, teamOfParty } from './party.ts';
import { togetherWords } from './words.ts';

/** The lobby of a team on one screen. Each player presses one of their own keys to join. */
export function PartyPage(): JSX.Element {
  const { career, games } = useServices();
  const { party } = useVisit();
  const { route } = useLocation();
  const { query } = useRoute();
  const startAt = useStart();
  const nameKey = useKeyNames();
  const seated = party.value;
  const variant = isForTeams(query.variant) ? query.variant : suggestLevel(career.stars);
  const team = teamOfParty(seated, career.look, nameKey);
  const hasFreeSeat = seated.length < MOST_SEATS;
  const canStart = seated.length > 1 && seated.some((controller) => controller !== 'bot');
  // This also has the level ready by the time that they start.
  const dashing = useLoaded(async () => hasDash((await games.load(TEAM_GAME, variant)).client, variant), [variant]);
  const canDash = dashing.status === 'loaded' && dashing.value;

  const seatOf = (press: Press): number => party.peek().indexOf(controllerOf(press));
  const start = (): void => void (canStart && startAt(teamPlayPath(TEAM_GAME.id, variant)));
  function join(controller: Controller): void {
    const now = party.peek();
    if (now.length < MOST_SEATS && (controller === 'bot' || !now.includes(controller)))
      party.value = [...now, controller];
  }
  function free(seat: number): void {
    party.value = party.peek().filter((_, index) => index !== seat);
  }

  const joining = {
    when: (press: Press) => hasFreeSeat && seatOf(press) < 0,
    run: (press: Press) => join(controllerOf(press)),
  };
  const byGamepad = (handler: Handler): Handler => ({
    ...handler,
    when: (press) => isByGamepad(press) && (handler.when?.(press) ?? true),
  });
  const leaving = { when: (press: Press) => seatOf(press) >= 0, run: (press: Press) => free(seatOf(press)) };
  useMenu({ onConfirm: start }, [
    ...MOVES.map((action) => ({ action, ...joining })),
    // A player who has a seat finds themselves by pressing again.
    ...MOVES.map((action) => ({
      action,
      when: (press: Press) => press.device === 'keyboard',
      run: (press: Press) => lobbyScene().showOff(seatOf(press)),
    })),
    ...[CONFIRM, START].map((action) => byGamepad({ action, ...joining })),
    ...[BACK, UNPLUG].map((action) => byGamepad({ action, ...leaving })),
    { action: START, run: start },
    LEAVE_PAGE,
  ]);

  const freeKeys = (['left-keys', 'right-keys'] as const).filter((keys) => !seated.includes(keys));
  const invitation = (
    <>
      <p class="seat-offer for-keys">
        <b>{togetherWords.pressToJoin}</b>
        <span>
          {[...freeKeys.map((keys) => nameController(keys, nameKey)), togetherWords.anyGamepad].map((name) => (
            <kbd key={name}>{name}</kbd>
          ))}
        </span>
      </p>
      <p class="seat-offer for-pad">{togetherWords.padToJoin}</p>
      {seated.includes('touch') ? (
        <p class="seat-offer for-touch">{togetherWords.padToJoin}</p>
      ) : (
        <button type="button" class="seat-offer for-touch" onClick={() => join('touch')}>
          <Icon name="plus" />
          {togetherWords.tapToJoin}
        </button>
      )}
    </>
  );

  return (
    <Lobby
      title={togetherWords.oneScreen}
      back={TOGETHER}
      waiting={team.map(({ look }) => ({ look, isReady: canStart }))}
    >
      <Seats
        team={team}
        statusOf={(seat) => {
          const dash = canDash && nameDash(seated[seat] ?? 'bot', seated, nameKey);
          return dash ? togetherWords.dashWith(dash) : seated[seat] === 'bot' && togetherWords.botIsUnranked;
        }}
        freeing={(seat) => () => free(seat)}
        invitation={invitation}
        addBot={() => join('bot')}
      />
      <LevelChoice variant={variant} onChoose={(chosen) => route(partyPath(chosen), true)} />
      <button type="button" class="button primary lobby-go" aria-disabled={!canStart} onClick={start}>
        {canStart && <Icon name="play" />}
        {canStart ? togetherWords.start : togetherWords.takesTwo}
        {canStart && <KeyCap action={CONFIRM} />}
      </button>
    </Lobby>
  );
}
