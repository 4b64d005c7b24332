import { untracked } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { GameClient, SessionView } from '../../play/game-client.ts';
import type { FeatureCard } from '../../play/mechanic-view.ts';
import { useWatched } from '../../play/use-watched.ts';
import { useServices } from '../services.ts';
import { KeyCap } from '../use-input.tsx';
import { Drawing } from '../widgets/icon.tsx';

const SHOWN_MS = 6000;

export function FeatureLine({ feature: { name, rule, action, Picture } }: { feature: FeatureCard }): JSX.Element {
  return (
    <>
      <Drawing>
        <Picture />
      </Drawing>
      <span>
        <b>
          {name} {action && <KeyCap action={action} class="for-keys" />}
        </b>{' '}
        {rule}
      </span>
    </>
  );
}

/** Introduces each new thing the first time that this browser meets it, one card at a time. */
export function NewFeatureCard({ client, session }: { client: GameClient; session: SessionView }): JSX.Element {
  const { memory } = useServices();
  const lessonOn = (id: string): string => `${client.game.id}.${id}`;
  const onStage = useWatched(session, (state) => client.featuresIn(state).join()).value;
  const [shown, show] = useState<string>();

  useLayoutEffect(() => {
    if (shown === undefined) show(onStage.split(',').find((id) => id && !memory.lessons.value.includes(lessonOn(id))));
  }, [onStage, shown]);

  useLayoutEffect(() => {
    if (shown === undefined) return undefined;
    const timer = setTimeout(() => {
      memory.noteLearnt(lessonOn(shown));
      show(undefined);
    }, SHOWN_MS);
    return () => clearTimeout(timer);
  }, [shown]);

  const feature = useMemo(
    () => (shown === undefined ? undefined : untracked(() => client.featuresOf(session.watchState())[shown])),
    [shown],
  );
  return (
    <div role="status">
      {feature && (
        <p class="card message feature-card" key={shown}>
          <FeatureLine feature={feature} />
        </p>
      )}
    </div>
  );
}
