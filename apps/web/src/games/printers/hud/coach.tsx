import { type Point, type PrintersEvent, type PrintersState, TILE } from '@out-of-order/games/printers';
import type { JSX } from 'preact';
import type { HudProps } from '../../../play/game-client.ts';
import { useWatched } from '../../../play/use-watched.ts';
import { Advice } from '../../../ui/hud/advice.tsx';
import { words } from '../words.ts';

interface Step {
  readonly text: string;
  readonly place: Readonly<Point>;
  /** In tiles: just above the thing's own sticker. */
  readonly height: number;
}

/** Teaches the first run with an arrow in the scene: to a cabinet, then to the printer that needs it. */
export function Coach({ session }: HudProps<PrintersState, PrintersEvent>): JSX.Element {
  const onScreen = ({ x, z }: Readonly<Point>, height: number): { x: number; y: number } =>
    session.diorama.toScreen([x / TILE, height * session.diorama.stature, z / TILE]);
  const tip = useWatched(session, (state) => {
    const step = advise(state, session.countOf('printer-fixed'));
    if (!step) return undefined;
    const { text, place, height } = step;
    return { text, at: onScreen(place, height), trail: { from: onScreen(state.player, 0), to: onScreen(place, 0) } };
  });
  return <Advice tip={tip} />;
}

function advise({ player, cabinets, printers }: PrintersState, fixes: number): Step | undefined {
  const distanceTo = ({ x, z }: Readonly<Point>): number => Math.hypot(x - player.x, z - player.z);
  const atNearest = (places: readonly Readonly<Point>[], text: string, height: number): Step | undefined => {
    const [place] = places.toSorted((a, b) => distanceTo(a) - distanceTo(b));
    return place && { text, place, height };
  };
  if (!player.hasWrench) return atNearest(cabinets, fixes === 0 ? words.coach.fetch : words.coach.fetchAgain, 2.35);
  return (
    atNearest(
      printers.filter(({ status }) => status === 'broken'),
      words.coach.fix,
      3.2,
    ) ??
    atNearest(
      printers.filter(({ status }) => status === 'sputtering'),
      words.coach.wait,
      2.8,
    )
  );
}
