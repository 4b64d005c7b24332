import { DASH as DASH_INPUT, dash, type Office, type Rules } from '@out-of-order/games/printers';
import type { JSX } from 'preact';
import { DASH } from '../../../input/actions.ts';
import { SPRAYS } from '../../../office/sprays.ts';
import type { HudProps } from '../../../play/game-client.ts';
import { useWatched } from '../../../play/use-watched.ts';
import { occurrences } from '../../../stage/maths.ts';
import { PALETTE } from '../../../stage/palette.ts';
import type { Sound } from '../../../stage/sound/speaker.ts';
import { PressButton } from '../../../ui/hud/press-button.tsx';
import { Slot } from '../../../ui/hud/slots.tsx';
import { KeyCap } from '../../../ui/use-input.tsx';
import { Drawing } from '../../../ui/widgets/icon.tsx';
import { ownPlayer, dash as pressDash } from '../controls.ts';
import { over } from '../scene/placement.ts';
import { words } from '../words.ts';
import { defineView } from './view.ts';

const WHOOSH: Sound = [{ wave: 'noise', pitch: 700, slideTo: 4200, length: 0.18, volume: 0.4, attack: 0.03 }];
const READY: Sound = [{ wave: 'sine', pitch: 1175, length: 0.05, volume: 0.12 }];

function DashPicture(): JSX.Element {
  return <path d="M22 8l20 16-20 16V30H12V18h10zM3 18h3M2 24h4M3 30h3" fill={PALETTE.blue} />;
}

export const dashView = defineView(dash, {
  Hud: ({ session }) => (
    <Slot name="action">
      <DashButton session={session} />
    </Slot>
  ),

  createActor: (shown, { props: { puffs }, heroes }) => ({
    on: {
      dashed: (seat) => heroes[seat]?.kickUpDust(),
      'dash-ready': (seat) => heroes[seat]?.glint(3),
    },
    update(_blend, elapsed) {
      for (const player of shown.state.players) {
        if (player.dashingFor > 0) puffs.emit(SPRAYS.slipstream, occurrences(70, elapsed), ...over(player, 0.55));
      }
    },
  }),

  sounds: ({ players }, play) => ({
    dashed: (seat) => play(WHOOSH, players[seat]),
    'dash-ready': (seat) => play(READY, players[seat]),
  }),

  card: { words: () => words.features.dash, action: DASH, Picture: DashPicture, isPresent: ({ step }) => step > 0 },
});

/** It fills up again as the dash gets ready. */
export function DashButton({ session }: HudProps<Office<Pick<Rules, 'dash'>>, string>): JSX.Element | null {
  const charge = useWatched(
    session,
    (state) => `--charge: ${1 - ownPlayer(session, state).dashReadyIn / (state.rules.dash?.cooldown ?? 1)}`,
  );
  const isReady = useWatched(session, (state) => ownPlayer(session, state).dashReadyIn === 0).value;
  const isAnybodys = useWatched(session, () => !session.team || session.ownSeat !== undefined).value;
  if (!isAnybodys) return null;
  const [name] = words.features.dash;
  return (
    <div class="dash illustration" style={charge} data-ready={String(isReady)}>
      <PressButton session={{ press: () => pressDash(session) }} input={DASH_INPUT} label={name} class="dash-button">
        <Drawing>
          <DashPicture />
        </Drawing>
        <KeyCap action={DASH} class="for-keys" />
      </PressButton>
    </div>
  );
}
