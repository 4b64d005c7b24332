import type { JSX } from 'preact';
import { words } from '../../language/words.ts';
import { useServices } from '../services.ts';
import { Icon } from './icon.tsx';
import { IconButton } from './icon-button.tsx';

interface Props {
  readonly label: string;
  readonly isSquare?: boolean;
  text(): string;
  onCopied?(): void;
}

export function CopyButton({ label, isSquare, text, onCopied }: Props): JSX.Element {
  const { notices } = useServices();
  async function copy(): Promise<void> {
    const copied = text();
    const isCopied = await writeToClipboard(copied);
    notices.announce(isCopied ? words.copied : words.notCopied(copied));
    if (isCopied) onCopied?.();
  }

  if (isSquare) return <IconButton icon="link" label={label} onClick={copy} />;
  return (
    <button type="button" class="button" onClick={copy}>
      <Icon name="link" />
      {label}
    </button>
  );
}

async function writeToClipboard(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // A page on plain HTTP, as on an office network, has no Clipboard API, only `execCommand`.
    return copyBySelecting(text);
  }
}

/** Safari copies only what is selected. */
function copyBySelecting(text: string): boolean {
  const focused = document.activeElement;
  const field = Object.assign(document.createElement('textarea'), { value: text, readOnly: true, className: 'unseen' });
  document.body.append(field);
  field.focus({ preventScroll: true });
  field.setSelectionRange(0, text.length);
  const isCopied = document.execCommand('copy');
  field.remove();
  if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  return isCopied;
}
