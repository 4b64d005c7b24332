// These come with the coach, so that the first page does not carry them.
import { language, type Translation } from '../../../language/language.ts';
import type { DeviceWords } from '../../../ui/hud/advice.tsx';

const en = {
  ways: { up: 'up', down: 'down', left: 'left', right: 'right' },
  move: (way: string): DeviceWords => ({
    byKeys: `Press the ${way} arrow`,
    byTouch: `Swipe ${way}, or tap that yellow arrow`,
    byPad: `Press ${way} on the d-pad`,
  }),
  snack: (cost: number, gain: number): string => `Each move costs ${cost} energy. This snack gives ${gain}`,
  exit: 'Reach the green exit before your energy runs out',
  turns: (moves: number): string => `You make ${moves} moves, then the machines make one`,
  steps: 'A chevron shows where a machine will step',
  slipPast: (way: string): string => `Machines strike only after your turn. Go ${way}`,
  red: (way: string): string => `Don’t end your turn on red. Go ${way}`,
  takeHit: (way: string): string => `Dodging costs energy too. Take this hit: go ${way}`,
  skull: (way: string): string => `A skull ends the night. Go ${way}`,
};

const ko: Translation<typeof en> = {
  ways: { up: '위쪽', down: '아래쪽', left: '왼쪽', right: '오른쪽' },
  move: (way) => ({
    byKeys: `${way} 방향키를 누르세요`,
    byTouch: `${way}으로 밀거나 그쪽 노란 화살표를 누르세요`,
    byPad: `십자 버튼의 ${way}을 누르세요`,
  }),
  snack: (cost, gain) => `한 수에 기운이 ${cost} 들어요. 이 간식은 ${gain}만큼 채워 줘요`,
  exit: '기운이 다하기 전에 초록 출구로 가세요',
  turns: (moves) => `내가 ${moves}번 움직이면 기계가 한 번 움직여요`,
  steps: '꺾쇠는 기계의 다음 걸음이에요',
  slipPast: (way) => `기계는 내 턴이 끝나야 공격해요. ${way}으로 가세요`,
  red: (way) => `빨간 칸에서 턴을 마치지 마세요. ${way}으로 가세요`,
  takeHit: (way) => `피하는 데도 기운이 들어요. 한 대 맞고 ${way}으로 가세요`,
  skull: (way) => `해골로 가면 끝이에요. ${way}으로 가세요`,
};

const pt: Translation<typeof en> = {
  ways: { up: 'para cima', down: 'para baixo', left: 'para a esquerda', right: 'para a direita' },
  move: (way) => ({
    byKeys: `Aperte a seta ${way}`,
    byTouch: `Deslize ${way}, ou toque na seta amarela`,
    byPad: `Aperte o direcional ${way}`,
  }),
  snack: (cost, gain) => `Cada jogada custa ${cost} de energia. Este lanche dá ${gain}`,
  exit: 'Chegue à saída verde antes que a energia acabe',
  turns: (moves) => `Você faz ${moves} jogadas, e as máquinas, uma`,
  steps: 'A setinha mostra aonde a máquina vai',
  slipPast: (way) => `Elas só atacam após o seu turno. Vá ${way}`,
  red: (way) => `Não pare no vermelho. Vá ${way}`,
  takeHit: (way) => `Desviar também cansa. Leve o golpe: vá ${way}`,
  skull: (way) => `A caveira encerra a noite. Vá ${way}`,
};

export const words = { en, ko, pt }[language];
