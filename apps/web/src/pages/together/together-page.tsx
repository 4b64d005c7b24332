import { readRoomCode } from '@out-of-order/protocol';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useLocation } from 'preact-iso/router';
import { words } from '../../language/words.ts';
import { isProblem } from '../../online/api.ts';
import { explainFailure } from '../../ui/explain-failure.ts';
import { focusOnArrival } from '../../ui/hooks.ts';
import { useServices } from '../../ui/services.ts';
import { LEAVE_PAGE, useMenu } from '../../ui/use-input.tsx';
import { Icon } from '../../ui/widgets/icon.tsx';
import { TextField } from '../../ui/widgets/text-field.tsx';
import { partyPath, roomPath } from '../paths.ts';
import { suggestLevel, TEAM_GAME } from './level-choice.tsx';
import { Lobby } from './lobby.tsx';
import { teamOf } from './teammates.ts';
import { togetherWords } from './words.ts';

/** Enough for a whole link. */
const LONGEST_TYPED = 200;

/** The three ways into a team: a new room, a friend's room, and this screen. */
export function TogetherPage(): JSX.Element {
  const { account, api, career } = useServices();
  const { route } = useLocation();
  const [typed, setTyped] = useState('');
  const [failure, setFailure] = useState<string>();
  const [isBusy, setBusy] = useState(false);
  useMenu({ movesByKeys: true }, [LEAVE_PAGE]);

  function goToRoom(find: () => Promise<{ code: string }>): void {
    if (isBusy) return;
    const here = location.pathname;
    setBusy(true);
    setFailure(undefined);
    find()
      .then(({ code }) => location.pathname === here && route(roomPath(code)))
      .catch((error: unknown) =>
        setFailure(isProblem(error, 'not-found') ? togetherWords.farewells['not-found'] : explainFailure(error)),
      )
      .finally(() => setBusy(false));
  }

  const make = (): void =>
    goToRoom(() =>
      account.asPlayer((token) => api.createRoom({ game: TEAM_GAME.id, variant: suggestLevel(career.stars) }, token)),
    );

  function join(text: string): void {
    const code = readRoomCode(text);
    if (code) goToRoom(() => api.readRoom(code));
    else setFailure(togetherWords.notACode);
  }

  const waiting = teamOf([{ name: '', look: career.look }, { name: '' }]).map(({ look }) => ({ look, isReady: false }));
  return (
    <Lobby title={words.team.title} back="/" waiting={waiting}>
      <p class="card lobby-pitch">{togetherWords.pitch}</p>
      <button type="button" class="button primary way-in" aria-disabled={isBusy} onClick={make} ref={focusOnArrival}>
        <Icon name="link" />
        <span>
          {togetherWords.makeRoom}
          <small>{togetherWords.makeRoomMeans}</small>
        </span>
      </button>
      <a class="button way-in" href={partyPath()}>
        <Icon name="joystick" />
        <span>
          {togetherWords.oneScreen}
          <small>{togetherWords.oneScreenMeans}</small>
        </span>
      </a>
      <form
        class="card join-form"
        onSubmit={(event) => {
          event.preventDefault();
          join(typed);
        }}
      >
        <label class="caption" for="room-code">
          {togetherWords.haveCode}
        </label>
        <TextField
          id="room-code"
          title={togetherWords.roomCode}
          value={typed}
          limit={LONGEST_TYPED}
          maxLength={LONGEST_TYPED}
          placeholder="ABC-1234"
          autocapitalize="characters"
          spellcheck={false}
          enterkeyhint="go"
          onText={setTyped}
          onDone={join}
        />
        <button type="submit" class="button" aria-disabled={isBusy}>
          {togetherWords.join}
        </button>
      </form>
      {failure && (
        <p class="card lobby-alert" role="alert">
          {failure}
        </p>
      )}
    </Lobby>
  );
}
