import { isolateName, SEARCH_LIMITS, type ShownPlayer, searchFormOf } from '@out-of-order/protocol';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { words } from '../../language/words.ts';
import { explainFailure } from '../../ui/explain-failure.ts';
import { useLoaded } from '../../ui/hooks.ts';
import { useServices } from '../../ui/services.ts';
import { Avatar } from '../../ui/widgets/avatar.tsx';
import { useModal } from '../../ui/widgets/dialog.tsx';
import { Drawing } from '../../ui/widgets/icon.tsx';
import { PlayerName } from '../../ui/widgets/player-name.tsx';
import { TextField } from '../../ui/widgets/text-field.tsx';
import { playerPath } from '../paths.ts';
import type { Board } from './use-board.ts';
import { boardWords } from './words.ts';

interface Props {
  readonly board: Pick<Board, 'contents' | 'findRow' | 'goTo'>;
  /** On a league's board only its members are searched, by any part of their names, as the rows on show always are. */
  readonly members: readonly ShownPlayer[] | undefined;
}

export function FindPlayerButton(props: Props): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        class="button square"
        aria-label={boardWords.find}
        title={boardWords.find}
        onClick={() => setOpen(true)}
      >
        <Drawing>
          <circle cx="20" cy="20" r="13" fill="#b5e0ff" stroke-width="5" />
          <path d="M31 31l11 11" stroke-width="7" />
        </Drawing>
      </button>
      {isOpen && <FindPlayerDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

function FindPlayerDialog({ board, members, onClose }: Props & { onClose(): void }): JSX.Element {
  const { api } = useServices();
  const dialog = useModal();
  const [typed, setTyped] = useState('');
  const [note, setNote] = useState<{ text: string; playerId?: string }>();
  const wanted = typed.trim();
  const found = useLoaded(async () => {
    if (!wanted) return undefined;
    const form = searchFormOf(wanted);
    const atHand = members ?? board.contents?.page.entries.map(({ player }) => player) ?? [];
    const matches = [
      ...atHand.filter(({ name }) => (form ? searchFormOf(name).includes(form) : name.includes(wanted))),
      ...(members ? [] : (await api.findPlayers(wanted)).players),
    ];
    return [...new Map(matches.map((player) => [player.id, player])).values()].slice(0, SEARCH_LIMITS.found);
  }, [wanted]);
  const players = found.status === 'loaded' ? found.value : undefined;

  async function choose({ id, name }: ShownPlayer): Promise<void> {
    try {
      if (!(await board.findRow(id))) return setNote({ text: boardWords.notOnBoard(isolateName(name)), playerId: id });
      board.goTo(id);
      dialog.current?.close();
    } catch (error) {
      setNote({ text: explainFailure(error) });
    }
  }

  return (
    <dialog ref={dialog} class="find-player" aria-label={boardWords.find} onClose={onClose}>
      <form
        class="panel"
        onSubmit={(event) => {
          event.preventDefault();
          if (players?.[0]) void choose(players[0]);
        }}
      >
        <div class="labelled">
          <label for="wanted-name">{boardWords.find}</label>
          <TextField
            id="wanted-name"
            title={boardWords.find}
            placeholder={boardWords.name}
            value={typed}
            limit={SEARCH_LIMITS.typed}
            maxLength={SEARCH_LIMITS.typed}
            spellcheck={false}
            enterkeyhint="search"
            onText={(text) => {
              setTyped(text);
              setNote(undefined);
            }}
          />
        </div>
        <p role="status">
          {found.status === 'failed'
            ? explainFailure(found.error)
            : players?.length === 0
              ? boardWords.nobody
              : note?.text}{' '}
          {note?.playerId && <a href={playerPath(note.playerId)}>{boardWords.theirPage}</a>}
        </p>
        <div class="scrolls">
          {players?.map((player) => (
            <button key={player.id} type="button" class="button" onClick={() => choose(player)}>
              <Avatar look={player.look} id={player.id} />
              <PlayerName player={player} />
            </button>
          ))}
        </div>
        <button type="button" class="button" onClick={() => dialog.current?.close()}>
          {words.close}
        </button>
      </form>
    </dialog>
  );
}
