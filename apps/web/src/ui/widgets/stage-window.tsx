import type { JSX, RefObject } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { useListeners } from '../hooks.ts';
import { useServices } from '../services.ts';

/** The elements that the scene must keep clear of. */
export interface Obstacles {
  /** Gives the function that takes it off again. */
  add(element: HTMLElement): () => void;
}

/** Has the camera show the scene inside an element, and follow as it or its obstacles change size. */
export function useStageViewport(frame: RefObject<HTMLElement | null>): Obstacles {
  const { stage } = useServices();
  const { observer, measure, obstacles } = useMemo(() => {
    const elements = new Set<HTMLElement>();
    function measure(): void {
      if (!frame.current) return;
      const boxes = [...elements].map((element) => element.getBoundingClientRect());
      stage.viewport = {
        area: frame.current.getBoundingClientRect(),
        obstacles: boxes.filter(({ width, height }) => width > 1 && height > 1),
      };
    }
    const observer = new ResizeObserver(measure);
    function add(element: HTMLElement): () => void {
      elements.add(element);
      observer.observe(element);
      return () => {
        elements.delete(element);
        observer.unobserve(element);
        // By then the others have moved into its place.
        queueMicrotask(measure);
      };
    }
    return { observer, measure, obstacles: { add } };
  }, []);

  useListeners((signal) => {
    if (frame.current) observer.observe(frame.current);
    measure();
    // An element can move with the window and keep its size.
    addEventListener('resize', measure, { signal });
    signal.addEventListener('abort', () => observer.disconnect());
  }, []);
  return obstacles;
}

/** An empty box that a page lays out in CSS. The camera glides to show the scene inside it. */
export function StageWindow(): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  useStageViewport(box);
  return <div class="stage-window" ref={box} />;
}
