import { language, type Translation } from '../../../language/language.ts';
import { plural } from '../../../language/numbers.ts';

const en = {
  /** Each is followed by `allOn` or `partOn`. */
  faults: {
    hemmedIn: (energy: number): string => `Being hemmed in cost you ${energy} energy`,
    hits: (energy: number): string => `Ending turns on red tiles cost you ${energy} energy`,
    puddles: (energy: number): string => `Puddles cost you ${energy} energy`,
    snacksLeft: (energy: number): string => `Walking past snacks cost you ${energy} energy`,
    detours: (energy: number): string => `Far-off snacks cost ${energy} more energy than they gave`,
    wandering: (energy: number): string => `Wandering cost you ${energy} energy`,
  },
  allOn: (floor: number): string => ` on floor ${floor}.`,
  partOn: (floor: number, energy: number): string => `, ${energy} of it on floor ${floor}.`,
  gaveUp: (energy: number, moves: number): string =>
    `You gave up with ${energy} energy left, ${plural(moves, 'move', 'moves')} from the exit.`,
  fellShort: (moves: number): string => `Your energy ran out ${plural(moves, 'move', 'moves')} from the exit.`,
  fellOnExit: 'You reached the exit with 0 energy. The lift needs 1.',
};

const ko: Translation<typeof en> = {
  faults: {
    hemmedIn: (energy) => `포위되어 기운을 ${energy} 잃었어요`,
    hits: (energy) => `빨간 칸에서 턴을 마쳐 기운을 ${energy} 잃었어요`,
    puddles: (energy) => `웅덩이를 밟아 기운을 ${energy} 잃었어요`,
    snacksLeft: (energy) => `간식을 지나쳐 기운을 ${energy} 놓쳤어요`,
    detours: (energy) => `너무 먼 간식을 가지러 가서 기운을 ${energy} 손해 봤어요`,
    wandering: (energy) => `길을 헤매느라 기운을 ${energy} 썼어요`,
  },
  allOn: (floor) => ` (${floor}층).`,
  partOn: (floor, energy) => ` (${floor}층에서만 ${energy}).`,
  gaveUp: (energy, moves) => `기운이 ${energy} 남았는데 출구 ${moves}칸 앞에서 포기했어요.`,
  fellShort: (moves) => `출구 ${moves}칸 앞에서 기운이 다했어요.`,
  fellOnExit: '출구에 닿았지만 기운이 0이었어요. 1은 남아야 해요.',
};

const pt: Translation<typeof en> = {
  faults: {
    hemmedIn: (energy) => `Ficar sem saída custou ${energy} de energia`,
    hits: (energy) => `Terminar turnos em casas vermelhas custou ${energy} de energia`,
    puddles: (energy) => `As poças custaram ${energy} de energia`,
    snacksLeft: (energy) => `Deixar lanches para trás custou ${energy} de energia`,
    detours: (energy) => `Lanches distantes custaram ${energy} de energia a mais do que deram`,
    wandering: (energy) => `Andar à toa custou ${energy} de energia`,
  },
  allOn: (floor) => ` no andar ${floor}.`,
  partOn: (floor, energy) => `, ${energy} só no andar ${floor}.`,
  gaveUp: (energy, moves) =>
    `Você desistiu com ${energy} de energia, a ${plural(moves, 'jogada', 'jogadas')} da saída.`,
  fellShort: (moves) => `Sua energia acabou a ${plural(moves, 'jogada', 'jogadas')} da saída.`,
  fellOnExit: 'Você chegou à saída com 0 de energia. O elevador pede 1.',
};

export const words = { en, ko, pt }[language];
