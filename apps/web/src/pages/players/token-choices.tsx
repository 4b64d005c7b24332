import { isolateName, type Player } from '@out-of-order/protocol';
import type { JSX } from 'preact';
import { words } from '../../language/words.ts';
import { tidyToken } from '../../online/tokens.ts';
import { Refusal } from '../../ui/explain-failure.ts';
import { useServices } from '../../ui/services.ts';
import { DialogButton } from '../../ui/widgets/dialog.tsx';
import { LabelledField } from '../../ui/widgets/text-field.tsx';

const says = words.settings.token;
/** Far longer than a token, since a pasted one may come with spaces and quotes. */
const MOST_PASTED = 1000;

function useWelcome(): (player: Player) => void {
  const { notices } = useServices();
  return ({ name }) => notices.announce(says.adopted(isolateName(name)));
}

export function EnterTokenButton(): JSX.Element {
  const { account, memory, tokens } = useServices();
  const welcome = useWelcome();
  const player = memory.identity.value;

  async function adopt(form: FormData): Promise<void> {
    const adopted = await account.adopt(tidyToken(String(form.get('token'))));
    if (!adopted) throw new Refusal(says.unknown);
    welcome(adopted);
  }

  return (
    <DialogButton title={says.adopt} confirm={says.adoptConfirm} onConfirm={adopt}>
      {player && !tokens.isStale.value && <p>{says.adoptWarning(isolateName(player.name))}</p>}
      <LabelledField label={says.title} name="token" limit={MOST_PASTED} isRequired />
    </DialogButton>
  );
}

/** What someone whose token no longer works can do: enter another, or start as a new player. */
export function StaleTokenChoices(): JSX.Element {
  const { account, memory } = useServices();
  const welcome = useWelcome();
  const name = isolateName(memory.identity.value?.name ?? '');
  return (
    <div class="stale-token">
      <p role="alert">{says.stale(name)}</p>
      <div class="actions">
        <EnterTokenButton />
        <DialogButton
          title={says.afresh}
          confirm={says.afreshConfirm}
          onConfirm={() => account.startAfresh().then(welcome)}
        >
          <p>{says.afreshWarning(name)}</p>
        </DialogButton>
      </div>
    </div>
  );
}
