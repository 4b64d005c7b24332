import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Diorama } from '../../stage/diorama.ts';
import type { Vec3 } from '../../stage/maths.ts';
import './pins.css';

/** Below these sizes, words and then figures would hide what they label. */
const SMALL_TILE_PX = 32;
const TINY_TILE_PX = 20;

/** A layer for HTML that stays on things in the scene. Inside it, `--unit` is the length of a tile. */
export function Pins({ diorama, children }: { diorama: Diorama; children: ComponentChildren }): JSX.Element {
  const layer = useRef<HTMLDivElement>(null);
  // Set directly, so that the pins move in the same frame as the picture.
  useLayoutEffect(
    () =>
      diorama.framing.subscribe((framing) => {
        const style = layer.current?.style;
        if (!style) return;
        style.visibility = framing ? '' : 'hidden';
        if (!framing) return;
        style.translate = `${-framing.left * framing.zoom}px ${framing.top * framing.zoom}px`;
        style.setProperty('--unit', `${framing.zoom}px`);
        layer.current?.toggleAttribute('data-small', framing.zoom < SMALL_TILE_PX);
        layer.current?.toggleAttribute('data-tiny', framing.zoom < TINY_TILE_PX);
      }),
    [diorama],
  );
  return (
    <div class="pins" ref={layer}>
      {children}
    </div>
  );
}

/** The style that centres a child of `Pins` on a point of the scene. */
export function pinnedAt(diorama: Diorama, point: Vec3): Record<string, number> {
  const { x, y } = diorama.project(point);
  return { '--x': x, '--y': -y };
}
