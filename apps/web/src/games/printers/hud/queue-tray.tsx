import {
  isQueueDraining,
  type PrintersEvent,
  type PrintersState,
  printersFillingQueue,
  queueShare,
} from '@out-of-order/games/printers';
import type { JSX } from 'preact';
import type { HudProps } from '../../../play/game-client.ts';
import { useWatched } from '../../../play/use-watched.ts';
import { clamp, range, sin } from '../../../stage/maths.ts';
import { mix, PALETTE } from '../../../stage/palette.ts';
import { words } from '../words.ts';

const REAMS = 13;
const REAM_HEIGHT = 8.6;
const TRAY_FLOOR = 142;
const URGENT_PERCENT = 75;

function trendOf(state: PrintersState): keyof typeof words.queueTrend {
  if (printersFillingQueue(state) > 0) return 'filling';
  if (state.queue === 0) return 'empty';
  return isQueueDraining(state) ? 'draining' : 'holding';
}

/** The queue as an in-tray. Its pages warm from white to red as they near the line. */
export function QueueTray({ session }: HudProps<PrintersState, PrintersEvent>): JSX.Element {
  const percent = useWatched(session, (state) => Math.floor(queueShare(state) * 100)).value;
  const trend = useWatched(session, trendOf).value;
  return (
    <div
      class="queue card"
      data-urgent={String(percent >= URGENT_PERCENT)}
      data-trend={trend}
      style={{ '--filled': percent / 100 }}
    >
      <div class="caption">{words.chart}</div>
      <div class="figure" translate={false}>
        {percent}
        <small>%</small>
      </div>
      <meter min={0} max={100} value={percent} aria-label={words.chart} />
      <div class="queue-level">
        <div class="bar" />
      </div>
      <svg class="illustration" viewBox="0 0 146 162" aria-hidden="true" stroke-linejoin="round">
        <rect x="16" y="6" width="114" height="146" rx="10" fill="#e9e0d4" />
        <path d="M26 6h94q10 0 10 10v14H16V16q0-10 10-10" fill="#ffd2cb" />
        <path d="M8 30h130" stroke={PALETTE.red} stroke-width="4" stroke-dasharray="8 9" stroke-linecap="round" />
        <text x="73" y="23" text-anchor="middle">
          {words.overflow}
        </text>
        <g stroke={PALETTE.ink} stroke-width="2.5">
          {range(Math.ceil((percent * REAMS) / 100)).map((ream) => (
            <Ream key={ream} index={ream} />
          ))}
          <path d="M8 122h14l7 18h88l7-18h14v26q0 10-10 10H18q-10 0-10-10z" fill={PALETTE.teal} stroke-width="3" />
        </g>
      </svg>
      <div class="queue-trend">{words.queueTrend[trend]}</div>
    </div>
  );
}

function Ream({ index }: { index: number }): JSX.Element {
  const warmth = index / (REAMS - 1);
  const fill = mix(mix(PALETTE.white, PALETTE.yellow, clamp(warmth * 2.5 - 0.6)), PALETTE.red, clamp(warmth * 3 - 2));
  const y = TRAY_FLOOR - (index + 1) * REAM_HEIGHT;
  return (
    <g class="ream">
      <rect
        x={27 + sin(index * 2.3) * 5}
        y={y}
        width="92"
        height={REAM_HEIGHT}
        rx="3"
        fill={fill}
        transform={`rotate(${sin(index * 1.7) * 1.6} 73 ${y})`}
      />
    </g>
  );
}
