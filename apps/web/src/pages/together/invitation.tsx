import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { encode } from 'uqr';
import { words } from '../../language/words.ts';
import { PALETTE } from '../../stage/palette.ts';
import { CopyButton } from '../../ui/widgets/copy-button.tsx';
import { useModal } from '../../ui/widgets/dialog.tsx';
import { roomPath } from '../paths.ts';
import { togetherWords } from './words.ts';

const linkTo = (code: string): string => location.origin + roomPath(code);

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
        <QrCode text={linkTo(code)} />
      </button>
      <p>
        <span class="caption">{togetherWords.roomCode}</span>
        <b class="room-code" translate={false}>
          {code}
        </b>
      </p>
      <CopyButton label={togetherWords.copyLink} text={() => linkTo(code)} />
    </section>
  );
}

export function InviteDialog({ code, onClose }: { code: string; onClose(): void }): JSX.Element {
  const dialog = useModal();
  const isOnlyHere = /^(localhost|127\.|\[::1\])/.test(location.hostname);
  return (
    <dialog ref={dialog} aria-label={togetherWords.invite} onClose={onClose}>
      <div class="panel invite">
        <h2>{togetherWords.invite}</h2>
        <QrCode text={linkTo(code)} />
        <p class="invite-link" translate={false}>
          {linkTo(code)}
        </p>
        <p class="aside">{isOnlyHere ? togetherWords.onlyThisComputer : togetherWords.inviteMeans}</p>
        <div class="actions">
          <button type="button" class="button" onClick={() => dialog.current?.close()}>
            {words.close}
          </button>
          <CopyButton
            label={togetherWords.copyLink}
            text={() => linkTo(code)}
            onCopied={() => dialog.current?.close()}
          />
        </div>
      </div>
    </dialog>
  );
}

function QrCode({ text }: { text: string }): JSX.Element {
  const { size, data } = useMemo(() => encode(text, { border: 2 }), [text]);
  const modules = data.flatMap((row, y) => row.flatMap((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : [])));
  return (
    <svg
      class="qr-code illustration"
      viewBox={`0 0 ${size} ${size}`}
      shape-rendering="crispEdges"
      role="img"
      aria-label={togetherWords.qrCode}
    >
      <rect width={size} height={size} fill={PALETTE.white} />
      <path d={modules.join('')} fill={PALETTE.ink} />
    </svg>
  );
}
