import { type Bot, joinInputs } from '@out-of-order/engine';
import { signal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { DASH } from '../../input/actions.ts';
import { type Controller, isKeyboardShared, RIGHT_DASH, seatFor } from '../../input/party.ts';
import { Seat } from '../../input/seat.ts';
import { chanceSeed } from '../../online/admission.ts';
import type { Controls, GameClient, SessionView, TeamBots } from '../../play/game-client.ts';
import type { LoadedGame } from '../../play/loaded-game.ts';
import type { SessionParts } from '../../play/session.ts';
import type { Services } from '../../ui/services.ts';
import { SeatBadge } from '../../ui/widgets/seat-badge.tsx';
import type { TeamScreens } from '../team-screens.ts';
import { useCostumes } from '../use-costumes.ts';
import { TEAM_GAME } from './level-choice.tsx';
import { teamOfParty } from './party.ts';
import { SeatTags } from './seat-tags.tsx';

export async function loadTeamScreens(
  { input, career, preferences }: Services,
  { client, scene }: LoadedGame,
  party: readonly Controller[],
): Promise<TeamScreens> {
  const hasBot = party.includes('bot');
  const teamBots = hasBot ? await client.team?.loadBots() : undefined;
  const team = signal(teamOfParty(party, career.look, (action) => input.keymap.nameKey(action)));
  const followsGrid = (): boolean => preferences.arrowsFollowGrid.value;
  const seats = party.map((controller) => (controller === 'bot' ? undefined : seatFor(controller, party, followsGrid)));
  const touchSeat = seats.findIndex((seat) => seat?.owns('touch'));

  const withoutRank: Partial<SessionParts<unknown, string>> = {
    requestTicket: async () => ({ isRanked: false, seed: chanceSeed(), reason: 'bot' }),
    readBest: () => undefined,
    writeBest: () => {},
  };
  return {
    seats: party.length,
    adapt: (parts) => ({
      ...parts,
      ...(hasBot && withoutRank),
      client: { ...client, createControls: (session) => createTeamControls(client, session, party, seats, teamBots) },
      team,
      ownSeat: touchSeat < 0 ? undefined : touchSeat,
    }),
    Seating() {
      useCostumes(
        scene,
        team.value.map(({ look }) => look),
      );
      useLayoutEffect(() => {
        const usual = input.seats;
        const [first = usual[0], ...others] = seats.filter((seat) => seat instanceof Seat);
        input.seats = [first, ...others];
        return () => {
          input.seats = usual;
          usual[0].releaseKeys();
        };
      }, []);
      return null;
    },
    Tags: ({ session }) => <SeatTags session={session} scene={scene} stepsPlayed={() => session.recording.run.steps} />,
    Prompt: () => (
      <div class="card message prompt">
        <TEAM_GAME.Emblem />
        <div>
          <div class="who-has-what">
            {team.value.map(({ name }, seat) => (
              <span key={seat}>
                <SeatBadge seat={seat} /> {name}
              </span>
            ))}
          </div>
          <p>{TEAM_GAME.words.goal}</p>
        </div>
      </div>
    ),
  };
}

/** Each person's own controls, and a bot for every seat that has none. */
function createTeamControls(
  client: GameClient,
  session: SessionView,
  party: readonly Controller[],
  seats: readonly (Seat | undefined)[],
  teamBots: TeamBots | undefined,
): Controls {
  const players = seats.map((seat, ownSeat) => {
    if (!seat) return undefined;
    const pressed: number[] = [];
    const { diorama } = session;
    const view = {
      diorama,
      ownSeat,
      watchState: () => session.watchState(),
      press: (input: number) => void pressed.push(input),
    };
    const { handlers = [], poll, touch }: Partial<Controls> = client.team?.createControls(view, seat) ?? {};
    const dash = party[ownSeat] === 'right-keys' && isKeyboardShared(party) ? RIGHT_DASH : DASH;
    const own = handlers.map((handler): Controls['handlers'][number] => ({
      ...handler,
      action: handler.action === DASH ? dash : handler.action,
      when: (press) => seat.owns(press.device, press.code),
    }));
    return { pressed, handlers: own, poll, touch };
  });
  let bots: { readonly state: unknown; readonly bySeat: readonly (Bot | undefined)[] } | undefined;

  const touch = players.find((player) => player)?.touch;
  return {
    handlers: players.flatMap((player) => player?.handlers ?? []),
    ...(touch && { touch }),
    poll: () => joinInputs(players.map((player) => player?.poll?.() ?? 0)),
    pollTeam(pressed) {
      const state = session.watchState();
      if (bots === undefined || bots.state !== state) {
        bots = {
          state,
          bySeat: players.map((player, seat) => (player ? undefined : teamBots?.createBot(state, seat))),
        };
        // What was pressed before this run began is no part of it.
        for (const player of players) player?.pressed.splice(0);
      }
      if (pressed !== undefined) players[session.ownSeat ?? -1]?.pressed.push(pressed);
      const { bySeat } = bots;
      return joinInputs(
        players.map((player, seat) => bySeat[seat]?.() ?? player?.pressed.shift() ?? player?.poll?.() ?? 0),
      );
    },
  };
}
