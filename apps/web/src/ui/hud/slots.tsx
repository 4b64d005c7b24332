// The HUD is a grid of named slots. Whatever a HUD shows goes in one, so nothing covers anything else, and the camera
// frames the scene in what they leave free. `slots.css` says where they are.
import { type ComponentChildren, createContext, type JSX } from 'preact';
import { useContext, useLayoutEffect, useRef } from 'preact/hooks';
import { type Obstacles, useStageViewport } from '../widgets/stage-window.tsx';
import './slots.css';
import './parts.css';

export type SlotName =
  /** The figure that the player is after. */
  | 'score'
  /** The figure that they must keep an eye on. */
  | 'gauge'
  /** In a level, the score on its way to the stars. */
  | 'goal'
  /** A mechanic's own readout, such as a boss's bar. */
  | 'mechanic'
  /** What each player holds, side by side. */
  | 'players'
  /** A few words on what is happening. */
  | 'bulletin'
  | 'log'
  | 'legend'
  /** The game's own button. */
  | 'action'
  /** A choice that the game waits for. While it is there, the lesser slots make way. */
  | 'panel'
  /** Put round a panel, it stands the panel above the floor, away from the thumbs that were playing. */
  | 'banner'
  // The screen fills the rest, not the game.
  | 'best'
  | 'message'
  | 'buttons';

const SlotList = createContext<Obstacles | undefined>(undefined);

export function HudGrid({ isInert, children }: { isInert?: boolean; children: ComponentChildren }): JSX.Element {
  const grid = useRef<HTMLDivElement>(null);
  return (
    <div class="hud" ref={grid} inert={isInert}>
      <SlotList.Provider value={useStageViewport(grid)}>{children}</SlotList.Provider>
    </div>
  );
}

/** Keep it there while it is empty. It then holds its room, and the picture stays still as its contents come and go. */
export function Slot({ name, children }: { name: SlotName; children?: ComponentChildren }): JSX.Element {
  const slot = useRef<HTMLDivElement>(null);
  const slots = useContext(SlotList);
  useLayoutEffect(() => (slot.current ? slots?.add(slot.current) : undefined), [slots]);
  return (
    <div class="slot" data-slot={name} style={{ gridArea: name }} ref={slot}>
      {children}
    </div>
  );
}
