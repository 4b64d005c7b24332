import { setTimeout } from 'node:timers/promises';
import { type Bot, mergeInputs, type Prediction, quantile, seconds, splitLog } from '@out-of-order/engine';
import { type Point, type PrintersState, TILE } from '@out-of-order/games/printers';
import type { RoomBot } from '../../scripts/lib/room-bot.ts';
import { SlowNetwork } from '../../scripts/lib/slow-network.ts';
import { type Check, inFigures } from '../report.ts';
import { openRoom, SLOW, TEAM_VARIANTS, Team, until } from './teams.ts';

const PLAYED = seconds(60);
const APART_MS = 1500;
const MOST_TILES = 0.5;
const MOST_KILOBYTES = 3;
const TAPS_EACH = 100;

/** A room of four on every level at once. The bots see only their guess, as people do. */
export async function measurePrediction(url: string): Promise<Check[]> {
  const network = await SlowNetwork.before(url, SLOW);
  const tiles: number[] = [];
  const playerSeconds = await Promise.all(
    TEAM_VARIANTS.map(async (variant, index) => {
      // Bots work out their routes as a run begins. All at once, that would stall this process and make their inputs late.
      await setTimeout(index * APART_MS);
      const team = new Team(network.url, ...(await openRoom(url, variant, 4)), [
        'expert',
        'expert',
        'novice',
        'novice',
      ]);
      for (const bot of team.bots) bot.watchCorrection = (prediction) => watchOwnPlace(prediction, tiles);
      await team.getReady();
      await team.finish(PLAYED);
      return (team.bots.length * team.steps) / seconds(1);
    }),
  ).finally(() => network.close());

  tiles.sort((a, b) => a - b);
  const moved = tiles.filter((each) => each > 0);
  const worst = quantile(moved, 0.99);
  const kilobytes = network.bytes / 1000 / playerSeconds.reduce((sum, each) => sum + each);
  return [
    {
      goal: `corrections to your own position are under ${MOST_TILES} tiles at the 99th percentile`,
      measured: `${worst.toFixed(2)}, among the ${inFigures(moved.length)} of ${inFigures(tiles.length)} batches that moved it`,
      met: worst < MOST_TILES,
    },
    {
      goal: `a player's traffic, both ways together, is under ${MOST_KILOBYTES} kB/s`,
      measured: `${kilobytes.toFixed(2)} kB/s`,
      met: kilobytes < MOST_KILOBYTES,
    },
  ];
}

/** Notes how far the server's news moves our own repairer, on the step that is on show. */
function watchOwnPlace(prediction: Prediction, tiles: number[]): () => void {
  const place = (): Point | undefined => (prediction.state as PrintersState).players[prediction.seat ?? -1];
  const { x = 0, z = 0 } = place() ?? {};
  const [shown, confirmed] = [prediction.steps, prediction.confirmed.steps];
  return () => {
    const now = place();
    if (now && prediction.steps === shown && prediction.confirmed.steps > confirmed)
      tiles.push(Math.hypot(now.x - x, now.z - z) / TILE);
  };
}

/** Each tap lasts one frame. The network stalls too, so that many are late. */
export async function measureTaps(url: string): Promise<Check> {
  const network = await SlowNetwork.before(url, { ...SLOW, stalls: { lastMs: 2000, everyMs: 4000 } });
  let tapped = 0;
  const tapper = (state: unknown, seat: number): Bot => {
    let frames = 0;
    const every = 2 + 3 * seat;
    return () => {
      const isTap = (state as PrintersState).step > 0 && ++frames % every === 0 && frames <= TAPS_EACH * every;
      tapped += Number(isTap);
      return Number(isTap);
    };
  };
  // The experts keep the run going.
  const team = new Team(network.url, ...(await openRoom(url, 'overtime', 4)), [tapper, tapper, 'expert', 'expert']);
  await team.getReady();
  await until(() => team.isOver || tapped === 2 * TAPS_EACH);
  await team.finish(team.steps + seconds(8)).finally(() => network.close());

  const played = team.bots
    .slice(0, 2)
    .flatMap(ownLog)
    .filter(([input]) => input === 1).length;
  return { goal: 'no tap is lost', measured: `${played} of ${tapped} are in the log`, met: played === tapped };
}

function ownLog({ client, prediction }: RoomBot): ReturnType<typeof mergeInputs> {
  return mergeInputs(splitLog(prediction?.inputs ?? [], 4)[client.run.value?.header.seat ?? -1] ?? []);
}
