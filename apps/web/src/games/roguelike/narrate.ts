import type { RoguelikeEvent, RoguelikeState } from '@out-of-order/games/roguelike';
import type { Message } from '../../play/message.ts';
import { above, lookOf } from './moves.ts';
import { words } from './words.ts';

const { log } = words;

export function signed(figure: number): string {
  return figure < 0 ? `−${-figure}` : `+${figure}`;
}

export function narrate(state: RoguelikeState, event: RoguelikeEvent, subject: number, amount: number): Message {
  const { rules, level, player } = state;
  const enemy = level.enemies[subject] ?? { kind: 'vacuum', tile: player };
  const floating = (text: string, tone: Message['tone'], figure: number, tile: number): Message => ({
    text,
    tone,
    figure,
    floats: { text: signed(figure), at: above(rules, tile, 1.3) },
  });

  switch (event) {
    case 'player-moved':
      return { text: log.stepped(lookOf(subject).way), tone: 'plain', many: log.steppedOften };
    case 'snack-taken':
      return floating(log.took[level.snacks[subject]?.kind ?? 'coffee'], 'good', amount, player);
    case 'enemy-attacked':
      return floating(log.attacked[enemy.kind], 'bad', -amount, enemy.tile);
    case 'enemy-moved':
      return { text: log.closesIn[enemy.kind], tone: 'plain', many: log.machinesMoved };
    case 'enemy-sidestepped':
      return { text: log.swerves[enemy.kind], tone: 'plain', many: log.machinesSwerved };
    case 'enemy-stayed':
      return { text: log.isStuck[enemy.kind], tone: 'plain' };
    case 'turn-passed':
      return { text: log.passed, tone: 'bad' };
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
