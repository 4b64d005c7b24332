import { language, type Translation } from '../../../language/language.ts';
import { plural } from '../../../language/numbers.ts';
import type { FeatureWords } from '../../../play/mechanic-view.ts';
import type { DeviceWords } from '../../../ui/hud/advice.tsx';

const en = {
  undo: 'Undo',
  startOver: 'Start over',
  asks: 'Energy at the exit',
  starsFor: (stars: number, energy: number): string => `${plural(stars, 'star', 'stars')} for ${energy} energy`,
  escaped: 'Home at last',
  instructions: (moveKeys: string, cost: number, perTurn: number): readonly string[] => [
    `Reach the green exit with all the energy you can. Every move costs ${cost}.`,
    `You make ${perTurn} moves, then the machines make one. You cannot wait.`,
    'Don’t end your turn on a red tile. A figure shows what it would cost.',
    `Move with the arrows or ${moveKeys}, or click, tap or swipe.`,
  ],
  undoIsFree: (undoKey: string, startKey: string): string =>
    `Nothing is luck, and trying is free: ${undoKey} undoes a move, and ${startKey} starts over.`,
  features: {
    homing: ['Homing', 'Machines follow their dots to you: up or down if they can, or else sideways.'] as FeatureWords,
    door: ['Badge door', 'Open while anything stands on its plate. Machines count.'] as FeatureWords,
    shelves: ['Rolling shelf', 'Walk into it to push it. No machine can move it.'] as FeatureWords,
    powerSwitch: ['Power switch', 'Step on it to swap which is asleep: the vacuum or the shredder.'] as FeatureWords,
  },
  things: { shutDoor: 'Shut door', openDoor: 'Open door', plate: 'Plate', shelf: 'Shelf', powerSwitch: 'Switch' },
  tips: {
    move: {
      byKeys: 'Head for the green exit. Arrow keys move',
      byTouch: 'Head for the green exit. Swipe, or tap an arrow',
      byPad: 'Head for the green exit. The d-pad moves',
    } as DeviceWords,
    cost: (cost: number): string => `Each move costs ${cost} energy. What is left is your score`,
    turns: (moves: number): string => `You make ${moves} moves, then the vacuum follows its dots`,
    red: 'Don’t end your turn on red',
    hurt: (key: string): DeviceWords => ({
      byKeys: `Ouch. Undo is free: press ${key}`,
      byTouch: 'Ouch. Undo is free: tap it',
      byPad: 'Ouch. Undo is free: press the left button',
    }),
    spent: 'Out of energy. Undo, or start over',
  },
  log: {
    blocked: 'Something is in the way.',
    opened: 'The door opens.',
    shut: 'The door shuts.',
    pushed: 'The shelf rolls.',
    flipped: 'The power swaps over.',
    cornered: 'Cornered!',
    escaped: (energy: number): string => `You reach the exit with ${energy} energy.`,
  },
  faults: {
    hurt: (energy: number): string => `Hits and puddles took ${energy} energy. There is a way with none`,
    leftBehind: (energy: number): string => `You left ${energy} energy behind`,
    longWay: (moves: number): string => `There is a way that is ${plural(moves, 'move', 'moves')} shorter`,
  },
};

const ko: Translation<typeof en> = {
  undo: '되돌리기',
  startOver: '처음부터',
  asks: '도착할 때의 기운',
  starsFor: (stars, energy) => `기운 ${energy}에 별 ${stars}개`,
  escaped: '드디어 퇴근',
  instructions: (moveKeys, cost, perTurn) => [
    `기운을 최대한 남기고 초록 출구로 가세요. 한 수에 기운이 ${cost} 들어요.`,
    `내가 ${perTurn}번 움직이면 기계가 한 번 움직여요. 기다릴 수는 없어요.`,
    '빨간 칸에서 턴을 마치지 마세요. 숫자는 잃게 될 기운이에요.',
    `방향키나 ${moveKeys}, 클릭, 탭, 밀기로 움직여요.`,
  ],
  undoIsFree: (undoKey, startKey) =>
    `운은 없고 시도는 공짜예요. ${undoKey} 키는 되돌리기, ${startKey} 키는 처음부터예요.`,
  features: {
    homing: ['추적', '기계는 점선을 따라와요. 위아래가 먼저, 안 되면 옆으로요.'],
    door: ['출입문', '발판에 무엇이든 올라가 있으면 열려요. 기계도 돼요.'],
    shelves: ['이동식 서가', '부딪히면 밀려요. 기계는 밀지 못해요.'],
    powerSwitch: ['전원 스위치', '밟으면 청소기와 파쇄기 중 잠드는 쪽이 바뀌어요.'],
  },
  things: { shutDoor: '닫힌 문', openDoor: '열린 문', plate: '발판', shelf: '서가', powerSwitch: '스위치' },
  tips: {
    move: {
      byKeys: '초록 출구로 가세요. 방향키로 움직여요',
      byTouch: '초록 출구로 가세요. 밀거나 화살표를 누르세요',
      byPad: '초록 출구로 가세요. 십자 버튼으로 움직여요',
    },
    cost: (cost) => `한 수에 기운이 ${cost} 들어요. 남은 기운이 점수예요`,
    turns: (moves) => `내가 ${moves}번 움직이면 청소기가 점선을 따라와요`,
    red: '빨간 칸에서 턴을 마치지 마세요',
    hurt: (key) => ({
      byKeys: `아야. 되돌리기는 공짜예요. ${key} 키를 누르세요`,
      byTouch: '아야. 되돌리기는 공짜예요. 눌러 보세요',
      byPad: '아야. 되돌리기는 공짜예요. 왼쪽 버튼을 누르세요',
    }),
    spent: '기운이 다했어요. 되돌리거나 처음부터 하세요',
  },
  log: {
    blocked: '무언가 막고 있어요.',
    opened: '문이 열려요.',
    shut: '문이 닫혀요.',
    pushed: '서가가 굴러가요.',
    flipped: '전원이 바뀌어요.',
    cornered: '갇혔어요!',
    escaped: (energy) => `기운 ${energy} 남기고 엘리베이터에 탔어요.`,
  },
  faults: {
    hurt: (energy) => `공격과 웅덩이에 기운을 ${energy} 잃었어요. 하나도 안 잃는 길이 있어요`,
    leftBehind: (energy) => `기운 ${energy}만큼을 두고 왔어요`,
    longWay: (moves) => `${moves}수 더 짧은 길이 있어요`,
  },
};

const pt: Translation<typeof en> = {
  undo: 'Desfazer',
  startOver: 'Recomeçar',
  asks: 'Energia na saída',
  starsFor: (stars, energy) => `${plural(stars, 'estrela', 'estrelas')} com ${energy} de energia`,
  escaped: 'Enfim, para casa',
  instructions: (moveKeys, cost, perTurn) => [
    `Chegue à saída verde com o máximo de energia. Cada jogada custa ${cost}.`,
    `Você faz ${perTurn} jogadas, e as máquinas, uma. Não dá para esperar.`,
    'Não termine o turno no vermelho. O número mostra quanto custaria.',
    `Ande com as setas ou ${moveKeys}, ou clique, toque ou deslize.`,
  ],
  undoIsFree: (undoKey, startKey) =>
    `Nada é sorte, e tentar é de graça: ${undoKey} desfaz uma jogada, e ${startKey} recomeça.`,
  features: {
    homing: ['Perseguição', 'As máquinas seguem os pontos: para cima ou para baixo, senão de lado.'],
    door: ['Porta de crachá', 'Fica aberta com qualquer coisa na placa. Máquinas valem.'],
    shelves: ['Estante móvel', 'Esbarre nela para empurrar. Nenhuma máquina a move.'],
    powerSwitch: ['Interruptor', 'Pise para trocar quem dorme: o aspirador ou o triturador.'],
  },
  things: {
    shutDoor: 'Porta fechada',
    openDoor: 'Porta aberta',
    plate: 'Placa',
    shelf: 'Estante',
    powerSwitch: 'Interruptor',
  },
  tips: {
    move: {
      byKeys: 'Vá à saída verde. Ande com as setas',
      byTouch: 'Vá à saída verde. Deslize, ou toque numa seta',
      byPad: 'Vá à saída verde. Ande com o direcional',
    },
    cost: (cost) => `Cada jogada custa ${cost} de energia. A sobra é a sua pontuação`,
    turns: (moves) => `Você anda ${moves} vezes, e o aspirador segue os pontos`,
    red: 'Não termine o turno no vermelho',
    hurt: (key) => ({
      byKeys: `Ai! Desfazer é de graça: aperte ${key}`,
      byTouch: 'Ai! Desfazer é de graça: é só tocar',
      byPad: 'Ai! Desfazer é de graça: botão esquerdo',
    }),
    spent: 'Sem energia. Desfaça, ou recomece',
  },
  log: {
    blocked: 'Há algo no caminho.',
    opened: 'A porta abre.',
    shut: 'A porta fecha.',
    pushed: 'A estante desliza.',
    flipped: 'A força troca de lado.',
    cornered: 'Sem saída!',
    escaped: (energy) => `Você chega ao elevador com ${energy} de energia.`,
  },
  faults: {
    hurt: (energy) => `Golpes e poças tiraram ${energy} de energia. Há um caminho sem nenhum`,
    leftBehind: (energy) => `Você deixou ${energy} de energia para trás`,
    longWay: (moves) => `Há um caminho com ${plural(moves, 'jogada', 'jogadas')} a menos`,
  },
};

export const words = { en, ko, pt }[language];
