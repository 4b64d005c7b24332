import type { JSX } from 'preact';
import { useLocation } from 'preact-iso/router';
import { words } from '../../language/words.ts';
import { useListeners } from '../../ui/hooks.ts';
import { Icon } from '../../ui/widgets/icon.tsx';
import { useVisit } from '../visit.ts';

function useOpenFile(): (file: File | undefined) => void {
  const visit = useVisit();
  const { route } = useLocation();
  return (file) => {
    if (!file) return;
    visit.openedFile.value = file;
    route('/watch');
  };
}

/** Any page takes a dropped replay, unless a run is under way. */
export function FileDrop(): null {
  const visit = useVisit();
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
        if (!visit.isRunUnderWay) open(file);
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
