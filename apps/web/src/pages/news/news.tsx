import type { JSX } from 'preact';
import { CATALOGUE } from '../../games/catalogue.ts';
import { language } from '../../language/language.ts';
import type { GameEntry } from '../../play/game-client.ts';
import { defaultVariant } from '../../play/variant.ts';
import { useLoaded } from '../../ui/hooks.ts';
import { useServices } from '../../ui/services.ts';

const newestOf = (entry: GameEntry): number => defaultVariant(entry).newestVersion;
const lessonOn = (entry: GameEntry): string => `${entry.id}.version-${newestOf(entry)}`;

/** Tells a player who knew earlier rules what has changed, once. */
export function News(): JSX.Element | null {
  const { bests, memory } = useServices();
  const untold = CATALOGUE.filter((entry) => !memory.lessons.value.includes(lessonOn(entry)));
  const isReturning = untold.some((entry) => bests.hasPlayedBefore(entry.id, newestOf(entry)));
  const loading = useLoaded(async () => {
    if (!isReturning) return undefined;
    const { NewsDialog } = await import('./news-dialog.tsx');
    const games = await Promise.all(
      untold.map(async (entry) => ({ entry, changes: (await entry.loadChanges?.())?.[language] })),
    );
    return { NewsDialog, games };
  }, [isReturning]);
  if (!isReturning || loading.status !== 'loaded' || !loading.value) return null;
  const { NewsDialog, games } = loading.value;
  const noteRead = (): void => memory.noteLearnt(...untold.map(lessonOn));
  return <NewsDialog games={games} onRead={noteRead} />;
}
