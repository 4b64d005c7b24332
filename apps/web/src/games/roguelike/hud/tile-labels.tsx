import type { RoguelikeEvent, RoguelikeState } from '@out-of-order/games/roguelike';
import { canVend, isTaken, puddleCost, readMarks } from '@out-of-order/games/roguelike';
import type { JSX } from 'preact';
import type { HudProps } from '../../../play/game-client.ts';
import { useWatched } from '../../../play/use-watched.ts';
import { pinnedAt } from '../../../ui/widgets/pins.tsx';
import { above } from '../moves.ts';
import { signed } from '../narrate.ts';
import { NightIcon } from './icons.tsx';

/** What each snack gives and each red tile takes. They are HTML, so nothing in the scene can hide them. */
export function TileLabels({ session }: HudProps<RoguelikeState, RoguelikeEvent>): JSX.Element {
  const state = useWatched(session, (current) => current).value;
  useWatched(session, ({ level, offer }) => `${level.number} ${level.movesMade} ${offer.length}`).value;

  const { rules, level, player } = state;
  const snacks = level.snacks.filter((_, index) => !isTaken(level, index));
  const vending = level.vending && canVend(level, level.vending.tile) ? level.vending : undefined;
  const styleAt = (tile: number, dx: number, dz: number): Record<string, number> => {
    const [x, y, z] = above(rules, tile);
    return pinnedAt(session.diorama, [x + dx, y, z + dz]);
  };

  return (
    <>
      {readMarks(state)
        .filter(({ damage }) => damage > 0)
        .map(({ tile, damage, move, endsTurn }) => {
          const isCrowded = move !== undefined || tile === player || snacks.some((snack) => snack.tile === tile);
          const style = isCrowded ? styleAt(tile, -0.3, tile === player ? 0.3 : -0.2) : styleAt(tile, 0, -0.04);
          return (
            <b
              key={tile}
              class="hurt"
              data-ends-turn={String(endsTurn)}
              data-crowded={String(isCrowded)}
              style={style}
              aria-hidden="true"
            >
              {signed(-damage)}
            </b>
          );
        })}
      {vending && (
        <b class="gain" style={styleAt(vending.tile, 0, 0.35)} aria-hidden="true">
          {signed(vending.gain)} <NightIcon name="vacuum" />×{vending.docks.length}
        </b>
      )}
      {vending?.docks.map((tile) => (
        <b key={`dock ${tile}`} class="gain dock" style={styleAt(tile, 0.28, -0.3)} aria-hidden="true">
          <NightIcon name="vacuum" />z
        </b>
      ))}
      {puddleCost(state) > 0 &&
        level.puddles.map((tile) => (
          <b key={`puddle ${tile}`} class="gain wet" style={styleAt(tile, -0.26, 0.3)} aria-hidden="true">
            {signed(-puddleCost(state))}
          </b>
        ))}
      {level.enemies
        .filter(({ stunnedFor }) => stunnedFor > 0)
        .map(({ tile, stunnedFor }) => (
          <b key={`stunned ${tile}`} class="gain wet" style={styleAt(tile, 0.3, -0.5)} aria-hidden="true">
            {'z'.repeat(stunnedFor)}
          </b>
        ))}
      {snacks.map(({ kind, tile }) => (
        <b key={`${level.number} ${tile}`} class="gain" style={styleAt(tile, 0.32, 0.3)} aria-hidden="true">
          {signed(rules.snacks.gain[kind])}
        </b>
      ))}
    </>
  );
}
