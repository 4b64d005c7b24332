import { STEPS_PER_SECOND } from '@out-of-order/engine';
import type { PrintersEvent, PrintersState } from '@out-of-order/games/printers';
import { DASH } from '@out-of-order/games/printers';
import type { JSX } from 'preact';
import { DASH as DASH_ACTION } from '../../../input/actions.ts';
import { words as sharedWords } from '../../../language/words.ts';
import type { HudProps } from '../../../play/game-client.ts';
import { useWatched } from '../../../play/use-watched.ts';
import { PressButton } from '../../../ui/hud/press-button.tsx';
import { KeyCap } from '../../../ui/use-input.tsx';
import { Drawing } from '../../../ui/widgets/icon.tsx';
import { dash } from '../controls.ts';
import { DashPicture } from '../mechanics/dash.tsx';
import { views } from '../mechanics/views.ts';
import { words } from '../words.ts';

type Props = HudProps<PrintersState, PrintersEvent>;

/** It fills up again as the dash gets ready. */
export function DashButton({ session }: Props): JSX.Element {
  const charge = useWatched(
    session,
    ({ overtime }) => `--charge: ${overtime ? 1 - overtime.dashReadyIn / overtime.rules.dash.cooldown : 0}`,
  );
  const isReady = useWatched(session, ({ overtime }) => overtime?.dashReadyIn === 0).value;
  const [name] = words.features.dash;
  return (
    <div class="dash" style={charge} data-ready={String(isReady)}>
      <PressButton session={{ press: () => dash(session) }} input={DASH} label={name} class="dash-button">
        <Drawing>
          <DashPicture />
        </Drawing>
        <KeyCap action={DASH_ACTION} class="for-keys" />
      </PressButton>
    </div>
  );
}

/** The office event that is coming, or under way. */
export function Bulletin({ session }: Props): JSX.Element | null {
  const happening = useWatched(session, ({ overtime }) => overtime?.happening).value;
  const left = useWatched(session, ({ overtime }) =>
    overtime && overtime.happening.status !== 'quiet'
      ? Math.ceil(overtime.happening.timer / STEPS_PER_SECOND)
      : undefined,
  ).value;
  const card = happening && views.featuresOf(session.watchState())[happening.kind];
  if (!card || left === undefined) return null;
  const { name, Picture } = card;
  const isNow = happening.status === 'under-way';
  return (
    <p class="tag bulletin" key={happening.status} data-now={String(isNow)}>
      <Drawing>
        <Picture />
      </Drawing>
      {isNow ? `${name} · ${left}` : sharedWords.comingIn(name, left)}
    </p>
  );
}
