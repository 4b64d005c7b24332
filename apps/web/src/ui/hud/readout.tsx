// The parts that show a figure or a piece of news.
import type { ComponentChildren, JSX } from 'preact';
import { Drawing } from '../widgets/icon.tsx';

interface ReadoutProps {
  readonly icon: JSX.Element;
  readonly caption: string;
  readonly isTimer?: boolean;
  readonly children: ComponentChildren;
}

/** A card with one large figure. A figure changes too often for a translator to be let at it. */
export function Readout({ icon, caption, isTimer, children }: ReadoutProps): JSX.Element {
  return (
    <div class="card readout">
      {icon}
      <div>
        <div class="caption">{caption}</div>
        <div class="figure" translate={false} {...(isTimer && { role: 'timer', 'aria-label': caption })}>
          {children}
        </div>
      </div>
    </div>
  );
}

interface BulletinProps {
  Picture(): JSX.Element;
  readonly isUnderWay: boolean;
  readonly children: string;
}

/** Something that is about to happen, or is happening. */
export function Bulletin({ Picture, isUnderWay, children }: BulletinProps): JSX.Element {
  return (
    <p class="tag bulletin" key={isUnderWay} data-under-way={String(isUnderWay)}>
      <Drawing>
        <Picture />
      </Drawing>
      {children}
    </p>
  );
}
