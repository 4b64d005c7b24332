import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { GameEntry } from '../play/game-client.ts';
import type { Backdrop } from '../stage/diorama.ts';
import { range, scatter } from '../stage/maths.ts';
import { useServices } from './services.ts';
import './styles/sky.css';

const CLOUD = 'M8 62a24 24 0 0 1 22-34 36 36 0 0 1 68-16 28 28 0 0 1 42 18 17 17 0 0 1 4 32z';
const FOUR = ['first', 'second', 'third', 'fourth'];
const STARS = 60;

/** What lies behind the canvas. */
export function Sky(): JSX.Element {
  const backdrop = useServices().stage.backdrop.value;
  return (
    <div class="sky" aria-hidden="true" style={backdrop ? styleOf(backdrop) : {}}>
      <svg class="stars" aria-hidden="true">
        {range(STARS).map((star) => (
          <circle
            key={star}
            cx={`${scatter(star, 0, 100)}%`}
            cy={`${scatter(star + STARS, 0, 60)}%`}
            r={scatter(star * 3, 0.6, 1.6)}
          />
        ))}
      </svg>
      <svg class="moon" viewBox="0 0 70 70" aria-hidden="true">
        <path d="M35 1a34 34 0 1 0 30 48A29 29 0 0 1 35 1z" />
      </svg>
      {FOUR.map((which) => (
        <svg key={which} class={`cloud ${which}`} viewBox="0 -8 164 72" aria-hidden="true">
          <path d={CLOUD} />
        </svg>
      ))}
      {FOUR.map((which) => (
        <div key={which} class={`far-tower ${which}`} />
      ))}
    </div>
  );
}

function styleOf({ sky, clouds = 'none', towers = 'none', hasStars }: Backdrop): Record<string, string> {
  return { '--sky': sky, '--clouds': clouds, '--towers': towers, '--stars': hasStars ? 'block' : 'none' };
}

/** Sets the time of day for as long as the component lives. */
export function useSky(sky: GameEntry['sky']): void {
  useLayoutEffect(() => {
    document.body.dataset.sky = sky;
    return () => {
      delete document.body.dataset.sky;
    };
  }, [sky]);
}

/** Multiplies the sky by a colour, for as long as the component lives. */
export function useDaylight(colour: string): void {
  useLayoutEffect(() => {
    const { style } = document.body;
    style.setProperty('--daylight', colour);
    return () => void style.removeProperty('--daylight');
  }, [colour]);
}
