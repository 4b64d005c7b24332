import type { JSX } from 'preact';
import { words } from '../../language/words.ts';
import { CopyButton } from '../../ui/widgets/copy-button.tsx';
import { useModal } from '../../ui/widgets/dialog.tsx';
import { isOnlyForThisComputer, linkTo, roomPath } from '../paths.ts';
import { QrCode } from '../qr-code.tsx';
import { togetherWords } from './words.ts';

const linkToRoom = (code: string): string => linkTo(roomPath(code));

/** The code, the link and the QR code, which all lead to the same room. */
export function CodeCard({ code, onEnlarge }: { code: string; onEnlarge(): void }): JSX.Element {
  return (
    <section class="card code-card" aria-label={togetherWords.invite}>
      <button
        type="button"
        class="qr-button"
        aria-label={togetherWords.showQr}
        title={togetherWords.showQr}
        onClick={onEnlarge}
      >
        <QrCode text={linkToRoom(code)} label={togetherWords.qrCode} />
      </button>
      <p>
        <span class="caption">{togetherWords.roomCode}</span>
        <b class="room-code" translate={false}>
          {code}
        </b>
      </p>
      <CopyButton label={togetherWords.copyLink} text={() => linkToRoom(code)} />
    </section>
  );
}

export function InviteDialog({ code, onClose }: { code: string; onClose(): void }): JSX.Element {
  const dialog = useModal();
  const isOnlyHere = isOnlyForThisComputer(linkToRoom(code));
  return (
    <dialog ref={dialog} aria-label={togetherWords.invite} onClose={onClose}>
      <div class="panel invite">
        <h2>{togetherWords.invite}</h2>
        <QrCode text={linkToRoom(code)} label={togetherWords.qrCode} />
        <p class="invite-link" translate={false}>
          {linkToRoom(code)}
        </p>
        <p class="aside">{isOnlyHere ? togetherWords.onlyThisComputer : togetherWords.inviteMeans}</p>
        <div class="actions">
          <button type="button" class="button" onClick={() => dialog.current?.close()}>
            {words.close}
          </button>
          <CopyButton
            label={togetherWords.copyLink}
            text={() => linkToRoom(code)}
            onCopied={() => dialog.current?.close()}
          />
        </div>
      </div>
    </dialog>
  );
}
