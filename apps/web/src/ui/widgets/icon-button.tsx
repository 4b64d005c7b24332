import type { JSX } from 'preact';
import type { IconName } from './icon.tsx';
import { Icon } from './icon.tsx';

interface Props {
  readonly icon: IconName;
  readonly label: string;
  readonly isPrimary?: boolean;
  readonly isDisabled?: boolean;
  onClick(): void;
}

export function IconButton({ icon, label, isPrimary, isDisabled, onClick }: Props): JSX.Element {
  return (
    <button
      type="button"
      class={isPrimary ? 'button square primary' : 'button square'}
      aria-label={label}
      title={label}
      disabled={isDisabled}
      onClick={onClick}
    >
      <Icon name={icon} />
    </button>
  );
}
