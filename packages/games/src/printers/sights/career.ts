// What can be seen of the mechanics that Career's shifts add.
import { marksOf, TILE } from '../floor.ts';
import type { Heading } from '../inputs.ts';
import { badgeDoors } from '../mechanics/badge-doors.ts';
import { BELT_SYMBOLS, BELT_WAYS, CHUTE_SYMBOL, conveyors, waysOf } from '../mechanics/conveyors.ts';
import { hatch } from '../mechanics/hatch.ts';
import { liftPads } from '../mechanics/lift-pads.ts';
import { type Napper, nappers } from '../mechanics/nappers.ts';
import { plug } from '../mechanics/plug.ts';
import { secondThoughts } from '../mechanics/second-thoughts.ts';
import { shelves } from '../mechanics/shelves.ts';
import { shift, stepsLeftInShift } from '../mechanics/shift.ts';
import { spills } from '../mechanics/spills.ts';
import { supplies } from '../mechanics/supplies.ts';
import { turnstiles } from '../mechanics/turnstiles.ts';
import { ayesOf, votes } from '../mechanics/votes.ts';
import { type NamedSight, onceWarned, positionOf, sightOf, whoIsHere } from './sight.ts';

export const CAREER_SIGHTS: readonly NamedSight[] = [
  sightOf(shift, (state) => ({ shift: { endsIn: stepsLeftInShift(state), pages: state.pages } })),

  sightOf(conveyors, ({ belts, floor, rules }) => ({
    belts: {
      tiles: marksOf(floor, BELT_SYMBOLS).map(({ x, z, tile }) => {
        const way = BELT_WAYS[waysOf(belts)[tile] as number] as Heading;
        return { x, z, dx: (way.x / TILE) | 0, dz: (way.z / TILE) | 0 };
      }),
      speed: rules.conveyors.speed,
      chutes: marksOf(floor, CHUTE_SYMBOL).map(positionOf),
      wrenches: belts.wrenches.filter(({ isThere }) => isThere).map(positionOf),
      turnsIn: onceWarned(belts.turnsIn, rules.conveyors.reverses?.warnedFor ?? 0),
    },
  })),

  sightOf(hatch, ({ hatches }) => ({ hatches: hatches.map(({ x, z, item }) => ({ x, z, item: item ?? null })) })),

  sightOf(badgeDoors, (state) => ({
    doors: state.badgeDoors.map(({ leaves, plates, openFor }) => ({
      leaves: leaves.map(positionOf),
      plates: plates.map(positionOf),
      openFor,
    })),
  })),

  sightOf(turnstiles, (state) => ({ turnstiles: state.turnstiles.map(({ x, z, dx, dz }) => ({ x, z, dx, dz })) })),

  sightOf(supplies, (state) => ({ supplies: state.supplies.shelves.map(({ x, z, item }) => ({ x, z, item })) })),

  sightOf(secondThoughts, ({ tradesIn, rules }) => ({
    tradesIn: onceWarned(tradesIn, rules.secondThoughts.warnedFor),
  })),

  sightOf(spills, ({ printers, spills: { radii } }) => ({
    spills: printers.map(({ x, z }, index) => ({ x, z, radius: radii[index] ?? 0 })).filter(({ radius }) => radius > 0),
  })),

  sightOf(shelves, (state) => ({
    stacks: {
      shelves: state.shelves.map(({ rail, place, length, rollsFor, isWaiting }) => ({
        rail: rail.map(positionOf),
        place,
        length,
        isRolling: rollsFor > 0,
        isWaiting,
      })),
      swapsIn: onceWarned(state.stacks.swapsIn, state.rules.shelves.warnedFor),
    },
  })),

  sightOf(nappers, ({ nappers: all, floor, meetingRoom }) => ({
    nappers: whoIsHere(all, ({ x, z, status }, id) => ({
      id,
      x,
      z,
      status: status as Exclude<Napper['status'], 'away'>,
    })),
    meetingRoom: floor.marks.filter(({ tile }) => meetingRoom[tile] === 1).map(positionOf),
  })),

  sightOf(votes, (state) => ({
    vote: { endsIn: state.voteIn, ayes: ayesOf(state), quorum: state.rules.votes.quorum },
  })),

  sightOf(plug, ({ plug: { bank, landsIn }, banks, rules }) => ({
    plug: {
      bank,
      landsIn,
      banks: banks.map(({ socket, heat }, index) => ({
        socket: positionOf(socket),
        printers: [...(rules.plug.banks[index] ?? [])],
        heatPercent: Math.floor((100 * heat) / rules.plug.overheatsAt),
        isHot: heat >= rules.plug.hotAt,
      })),
    },
  })),

  sightOf(liftPads, ({ pads }) => ({ pads: pads.map(({ x, z, twin }) => ({ x, z, twin })) })),
];
