import { isolateName, type Passkey } from '@out-of-order/protocol';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatLocalDay } from '../../language/dates.ts';
import { words } from '../../language/words.ts';
import { isProblem } from '../../online/api.ts';
import { addPasskey, canUsePasskeys, listPasskeys, removePasskey, signInWithPasskey } from '../../online/passkeys.ts';
import { explainFailure, Refusal } from '../../ui/explain-failure.ts';
import { useLoaded } from '../../ui/hooks.ts';
import { useServices } from '../../ui/services.ts';
import { DialogButton } from '../../ui/widgets/dialog.tsx';
import { passkeyWords as says } from './passkey-words.ts';
import './players.css';

/** Puts the browser's own errors, which are all it says of a passkey, into the player's words. */
function asRefusal(error: unknown): never {
  const name = error instanceof Error ? error.name : '';
  if (name === 'NotAllowedError' || name === 'AbortError') throw new Refusal(says.cancelled);
  if (name === 'InvalidStateError') throw new Refusal(says.alreadyHere);
  if (name === 'SecurityError' || isProblem(error, 'no-passkeys-here')) throw new Refusal(says.notHere);
  if (isProblem(error, 'not-found')) throw new Refusal(says.unknown);
  if (isProblem(error, 'limit-reached')) throw new Refusal(says.tooMany);
  throw error;
}

/** A button for a step that opens the browser's own dialog. A notice says how it went. */
function PasskeyButton({ label, work }: { label: string; work(): Promise<void> }): JSX.Element {
  const { notices } = useServices();
  const [isBusy, setBusy] = useState(false);
  function press(): void {
    if (isBusy) return;
    setBusy(true);
    work()
      .catch((error: unknown) => notices.announce(explainFailure(error)))
      .finally(() => setBusy(false));
  }
  return (
    <button type="button" class="button" aria-disabled={isBusy} onClick={press}>
      {label}
    </button>
  );
}

/** It asks first if the browser has a player, whom signing in would put aside. */
export function SignInButton(): JSX.Element | null {
  const services = useServices();
  const { memory, notices, tokens } = services;
  const player = memory.identity.value;
  if (!canUsePasskeys()) return null;

  async function signIn(): Promise<void> {
    const { id, name } = await signInWithPasskey(services).catch(asRefusal);
    memory.keptTokenOf.write(id);
    notices.announce(words.settings.token.adopted(isolateName(name)));
  }
  if (!player || tokens.isStale.value) return <PasskeyButton label={says.signIn} work={signIn} />;
  return (
    <DialogButton title={says.signIn} confirm={says.signInConfirm} onConfirm={signIn}>
      <p>{words.settings.token.adoptWarning(isolateName(player.name))}</p>
    </DialogButton>
  );
}

function AddPasskeyButton({ onAdded }: { onAdded(): void }): JSX.Element {
  const services = useServices();
  const { memory, notices } = services;
  async function add(): Promise<void> {
    await addPasskey(services).catch(asRefusal);
    memory.keptTokenOf.write(memory.identity.value?.id ?? '');
    notices.announce(says.added);
    onAdded();
  }
  return <PasskeyButton label={says.add} work={add} />;
}

/** Undefined until the server has answered, and while there is no player. */
function usePasskeys(): [Passkey[] | undefined, () => void] {
  const services = useServices();
  const token = services.memory.identity.value?.token;
  const [changes, setChanges] = useState(0);
  const loading = useLoaded(async () => (token ? listPasskeys(services) : undefined), [token, changes]);
  return [loading.status === 'loaded' ? loading.value : undefined, () => setChanges((count) => count + 1)];
}

export function PasskeySettings(): JSX.Element {
  const services = useServices();
  const [passkeys, reload] = usePasskeys();
  const hasPlayer = services.memory.identity.value !== undefined && !services.tokens.isStale.value;
  // One that is gone already is as good as removed.
  const remove = (id: string): Promise<void> =>
    removePasskey(services, id)
      .catch((error: unknown) => isProblem(error, 'not-found') || Promise.reject(error))
      // It may have been the player's only way back, so they are reminded again.
      .then(() => services.memory.keptTokenOf.write(''))
      .then(reload);

  return (
    <>
      <h2 class="caption">{says.title}</h2>
      <p class="aside">{canUsePasskeys() ? says.about : says.notHere}</p>
      {hasPlayer &&
        passkeys?.map(({ id, label, createdAt, usedAt }) => (
          <div key={id} class="passkey">
            <p>
              <bdi>{label || says.unnamed}</bdi>
              <small class="aside">{says.dates(formatLocalDay(createdAt), usedAt && formatLocalDay(usedAt))}</small>
            </p>
            <DialogButton title={says.remove} confirm={says.removeConfirm} onConfirm={() => remove(id)}>
              <p>{says.removeWarning}</p>
            </DialogButton>
          </div>
        ))}
      {canUsePasskeys() && (
        <div class="actions">
          {hasPlayer && <AddPasskeyButton onAdded={reload} />}
          <SignInButton />
        </div>
      )}
    </>
  );
}

/** For a league's member who would lose their place with their browser's data. */
export function KeepYourPlace(): JSX.Element | null {
  const { memory } = useServices();
  const [passkeys, reload] = usePasskeys();
  if (passkeys?.length !== 0 || memory.keptTokenOf.value === memory.identity.value?.id) return null;
  return (
    <div class="keep-place">
      <p class="aside">{says.keepPlace}</p>
      {canUsePasskeys() ? (
        <AddPasskeyButton onAdded={reload} />
      ) : (
        <a class="button" href="/settings">
          {words.settings.token.reminderLink}
        </a>
      )}
    </div>
  );
}
