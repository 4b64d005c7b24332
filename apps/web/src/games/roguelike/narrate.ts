import type { RoguelikeEvent, RoguelikeState } from '@out-of-order/games/roguelike';
import { moveCost } from '@out-of-order/games/roguelike';
import type { Message } from '../../play/message.ts';
import { views } from './mechanics/views.ts';
import { above, lookOf, signed } from './moves.ts';
import { isTired } from './outlook.ts';
import { words } from './words.ts';

const { log } = words;

export function narrate(state: RoguelikeState, event: RoguelikeEvent, subject: number, amount: number): Message {
  const { rules, level, player } = state;
  const enemy = level.enemies[subject] ?? { kind: 'vacuum', tile: player };
  const floating = (text: string, tone: Message['tone'], figure: number, tile: number, height = 1.3): Message => ({
    text,
    tone,
    figure,
    floats: { text: signed(figure), at: above(rules, tile, height) },
  });

  const machine = words.things[enemy.kind];
  const perk = (): string => views.cardOf(state, rules.offers?.perks[subject] ?? '').name;

  switch (event) {
    case 'perk-taken':
      return { text: log.kept(perk()), tone: 'good' };
    case 'perk-used':
      return { text: `${perk()}!`, tone: 'notice', floats: { text: perk(), at: above(rules, player, 2) } };
    case 'offer-declined':
      return { text: log.declined, tone: 'plain' };
    case 'enemy-displaced':
      return { text: log.displaced(machine), tone: 'plain' };
    case 'enemy-stunned':
      return { text: log.stunned(machine), tone: 'good' };
    case 'enemy-woken':
      return { text: log.woken, tone: 'bad' };
    case 'copier-fired':
      return { text: log.fired, tone: 'plain' };
    case 'puddle-left':
      return { text: log.dripped, tone: 'plain' };
    case 'puddle-splashed':
      return amount > 0 ? floating(log.splashed, 'bad', -amount, subject, 0.3) : { text: log.splashed, tone: 'plain' };
    case 'machine-vended':
      return floating(log.vended, 'good', amount, level.vending?.tile ?? player);
    case 'player-moved': {
      const text = log.stepped(words.ways[lookOf(subject).way]);
      return isTired(state)
        ? { text, tone: 'plain', figure: -moveCost(state) }
        : { text, tone: 'plain', many: log.steppedOften };
    }
    case 'snack-taken': {
      const { kind, tile } = level.snacks[subject] ?? { kind: 'coffee', tile: player };
      return floating(log.took[kind], 'good', amount, tile);
    }
    case 'enemy-attacked':
      return floating(log.attacked[enemy.kind], 'bad', -amount, enemy.tile);
    case 'enemy-moved':
      return { text: log.closesIn(machine), tone: 'plain', many: log.machinesMoved };
    case 'enemy-sidestepped':
      return { text: log.swerves(machine), tone: 'plain', many: log.machinesSwerved };
    case 'enemy-stayed':
      return { text: log.isStuck(machine), tone: 'plain' };
    case 'turn-passed':
      return { text: log.passed, tone: 'bad' };
    case 'broke-free':
      return { text: log.brokeFree, tone: 'good' };
    case 'level-reached':
      return { text: log.reached(subject), tone: 'notice' };
    case 'energy-ran-out':
      return { text: log.spent, tone: 'bad' };
    case 'blocked-by-edge':
      return { text: log.blocked.edge, tone: 'notice' };
    case 'blocked-by-wall':
      return { text: log.blocked.wall, tone: 'notice' };
    case 'blocked-by-enemy':
      return { text: log.blocked.enemy, tone: 'notice' };
  }
}
