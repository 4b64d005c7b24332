import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { useListeners } from '../hooks.ts';
import { useServices } from '../services.ts';

/** An empty box that a page lays out in CSS. The camera glides to show the scene inside it. */
export function StageWindow(): JSX.Element {
  const { stage } = useServices();
  const box = useRef<HTMLDivElement>(null);
  useListeners((signal) => {
    const element = box.current;
    if (!element) return;
    const measure = (): void => {
      stage.area = element.getBoundingClientRect();
    };
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    addEventListener('resize', measure, { signal });
    signal.addEventListener('abort', () => observer.disconnect());
  }, []);
  return <div class="stage-window" ref={box} />;
}
