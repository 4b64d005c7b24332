import type { JSX } from 'preact';
import { useLocation } from 'preact-iso/router';
import { words } from '../../language/words.ts';
import { useListeners } from '../../ui/hooks.ts';
import { Icon } from '../../ui/widgets/icon.tsx';
import { openedFile } from './watchable.ts';

function useOpenFile(): (file: File | undefined) => void {
  const { route } = useLocation();
  return (file) => {
    if (!file) return;
    openedFile.value = file;
    route('/watch');
  };
}

/** Any page takes a dropped replay, unless a run is under way. */
export function FileDrop(): null {
  const open = useOpenFile();
  useListeners((signal) => {
    addEventListener('dragover', (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault(), {
      signal,
    });
    addEventListener(
      'drop',
      (event) => {
        const file = event.dataTransfer?.files[0];
        if (file) event.preventDefault();
        if (!document.querySelector('.play:is([data-phase="playing"], [data-phase="paused"])')) open(file);
      },
      { signal },
    );
  }, []);
  return null;
}

export function OpenFileButton(): JSX.Element {
  const open = useOpenFile();
  return (
    <label class="button file-button">
      <Icon name="watch" />
      {words.viewer.open}
      <input type="file" class="unseen" onChange={({ currentTarget }) => open(currentTarget.files?.[0])} />
    </label>
  );
}
