import { cheapest } from '@out-of-order/engine';
import { type Point, type PrintersEvent, type PrintersState, TILE } from '@out-of-order/games/printers';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { CoachProps } from '../../../play/game-client.ts';
import { useWatched } from '../../../play/use-watched.ts';
import { Advice, type Tip } from '../../../ui/hud/advice.tsx';
import { words } from '../words.ts';
import { InternPicture, KeepOffPicture, SteeringPicture, TickPicture } from './coach-pictures.tsx';
import { distanceBetween, Lesson, type LessonStep } from './lesson.ts';

/** In tiles: just above each thing, and its sticker if it has one. */
const ABOVE = { cabinet: 2.35, working: 2.8, sputtering: 2.8, broken: 3.2, person: 2.1 } as const;

/** Teaches the first run in the scene itself: dots lead to where the player should go, and a sign marks whom to mind. */
export function Coach({ session, onLearnt }: CoachProps<PrintersState, PrintersEvent>): JSX.Element {
  const { diorama } = session;
  const lesson = useMemo(() => new Lesson(), [session]);
  const step = useWatched(session, (state) =>
    lesson.follow(state, session.countOf('printer-fixed'), session.countOf('intern-collided')),
  );
  const isOver = step.value === 'over';
  useLayoutEffect(() => {
    if (isOver) onLearnt();
  }, [isOver]);

  const onScreen = ({ x, z }: Readonly<Point>, height: number): { x: number; y: number } =>
    diorama.toScreen([x / TILE, height * diorama.stature, z / TILE]);
  const tip = useWatched(session, (state): Tip | undefined => {
    const errand = errandOf(state);
    const said = say(
      step.value === 'dodge' && !state.rules.mechanics.includes('interns') ? 'fix' : step.value,
      errand?.kind,
    );
    if (!said || !errand || step.value === 'praise') return said;
    const trail = { from: onScreen(state.player, 0), to: onScreen(errand.place, 0) };
    return step.value === 'move'
      ? { ...said, trail }
      : { ...said, trail, at: onScreen(errand.place, ABOVE[errand.kind]) };
  });
  const sign = useWatched(session, (state) => {
    const person = personOf(state, step.value);
    const at = person && onScreen(person, ABOVE.person);
    return at ? `translate: ${at.x}px ${at.y}px` : 'display: none';
  });
  return (
    <>
      <Advice tip={tip} />
      <div class="coach-sign illustration" style={sign} data-step={step}>
        <div>{step.value === 'move' ? <SteeringPicture /> : <KeepOffPicture />}</div>
      </div>
    </>
  );
}

interface Errand {
  readonly place: Readonly<Point>;
  readonly kind: keyof typeof ABOVE;
}

function nearest<Place extends Readonly<Point>>(places: readonly Place[], to: Readonly<Point>): Place | undefined {
  return cheapest(places, (place) => distanceBetween(place, to));
}

/** Where the player should go next. */
function errandOf({ player, cabinets, printers }: PrintersState): Errand | undefined {
  if (!player.hasWrench) {
    const place = nearest(cabinets, player);
    return place && { place, kind: 'cabinet' };
  }
  const thatAre = (wanted: string) => printers.filter(({ status }) => status === wanted);
  const place = nearest(thatAre('broken'), player) ?? nearest(thatAre('sputtering'), player);
  return place && { place, kind: place.status };
}

/** Whom a step is about. */
function personOf({ player, interns = [] }: PrintersState, step: LessonStep): Readonly<Point> | undefined {
  if (step === 'move') return player;
  const running = interns.filter(({ status }) => status === 'running');
  return step === 'dodge' || step === 'bumped' ? nearest(running, player) : undefined;
}

function say(step: LessonStep, errand: Errand['kind'] | undefined): Tip | undefined {
  const { coach } = words;
  switch (step) {
    case 'move':
      return { text: coach.move, Picture: SteeringPicture };
    case 'fix':
      if (!errand) return { text: coach.ready, Picture: TickPicture };
      return { text: errand === 'broken' ? coach.fix : coach.wait };
    case 'dodge':
    case 'bumped':
      return { text: coach[step], Picture: InternPicture };
    case 'praise':
      return { text: coach.praise, Picture: TickPicture };
    case 'over':
      return undefined;
    default:
      return { text: coach[step] };
  }
}
