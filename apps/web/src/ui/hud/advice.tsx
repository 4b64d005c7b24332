import { type ReadonlySignal, useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { Drawing } from '../widgets/icon.tsx';

/** A place on the page, in CSS pixels. */
interface Spot {
  readonly x: number;
  readonly y: number;
}

/** The same advice for each kind of device. The page shows the one that is in use. */
export interface DeviceWords {
  readonly byKeys: string;
  readonly byTouch: string;
  readonly byPad: string;
}

export interface Tip {
  readonly text: string | DeviceWords;
  /** Drawn beside the words, such as the keys to press. It is drawn again only when the words change. */
  readonly Picture?: () => JSX.Element;
  /** Where the arrow points, if there is one. */
  readonly at?: Spot;
  /** Marching dots that lead the player there. */
  readonly trail?: { readonly from: Spot; readonly to: Spot };
}

/** About the size of a character, as a share of the page's width. */
const BODY = 0.035;

/** What a coach says. The words stay in their slot, and an arrow points into the scene. Only new words render it again. */
export function Advice({ tip }: { tip: ReadonlySignal<Tip | undefined> }): JSX.Element | null {
  const said = useComputed(() => JSON.stringify(tip.value?.text)).value;
  const arrow = useComputed(() => styleOfArrow(tip.value?.at));
  const trail = useComputed(() => styleOfTrail(tip.value?.trail));
  const shown = tip.peek();
  if (!shown) return null;
  const { text, Picture = Arrow } = shown;
  return (
    <>
      <div class="coach-trail illustration" style={trail} />
      <div class="coach-arrow" style={arrow}>
        <Arrow />
      </div>
      <div class="card message coach" key={said} role="status">
        <Picture />
        {typeof text === 'string' ? <b>{text}</b> : <ForDevice {...text} />}
      </div>
    </>
  );
}

export function ForDevice({ byKeys, byTouch, byPad }: DeviceWords): JSX.Element {
  return (
    <>
      <b class="for-keys">{byKeys}</b>
      <b class="for-touch">{byTouch}</b>
      <b class="for-pad">{byPad}</b>
    </>
  );
}

function Arrow(): JSX.Element {
  return (
    <Drawing>
      <path d="M16 4h16v19h11L24 45 5 23h11z" stroke="white" stroke-width="8" />
      <path d="M16 4h16v19h11L24 45 5 23h11z" fill="var(--yellow)" />
    </Drawing>
  );
}

function styleOfArrow(at: Spot | undefined): string {
  return at ? `translate: ${at.x}px ${at.y}px` : 'display: none';
}

function styleOfTrail(trail: Tip['trail']): string {
  if (!trail) return 'display: none';
  const { from, to } = trail;
  const margin = innerWidth * BODY;
  const length = Math.max(0, Math.hypot(to.x - from.x, to.y - from.y) - 2 * margin);
  const angle = Math.atan2(from.y - to.y, from.x - to.x);
  return `width: ${length}px; transform: translate(${to.x}px, ${to.y}px) rotate(${angle}rad) translate(${margin}px)`;
}
