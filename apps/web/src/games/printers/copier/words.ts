import type { Item } from '@out-of-order/games/printers';
import { type Language, language, type Translation } from '../../../language/language.ts';
import type { FeatureWords } from '../../../play/mechanic-view.ts';

const ITEMS_EN = { wrench: 'a wrench', toner: 'toner', paper: 'paper' };
const ITEMS_KO = { wrench: '렌치를', toner: '토너를', paper: '용지를' };
const ITEMS_PT = { wrench: 'uma chave', toner: 'toner', paper: 'papel' };

const en = {
  name: 'The big copier',
  phase: (phase: number, phases: number) => `Phase ${phase} of ${phases}`,
  taunts: ['“PC LOAD LETTER!”', '“Your request is denied.”', '“You can be replaced.”'],
  lastWords: '“I only wanted a corner office…”',
  dodge: 'Dodge until it jams',
  fetch: (item: Item) => `Fetch ${ITEMS_EN[item]}`,
  tread: 'Step on its power button',
  run: 'Now run!',
  lead: (swallowed: number, needed: number) => `Lead copies to its mouth: ${swallowed} of ${needed}`,
  bring: (item: Item) => `Take ${ITEMS_EN[item]} to the drawer!`,
  struck: 'That hurt it!',
  won: 'Out of order!',
  lost: 'Request denied',
  late: 'Out of time',
  blowsShort: (blows: number, hits: number) =>
    `You were ${blows} ${blows === 1 ? 'blow' : 'blows'} short. Hits taken: ${hits}`,
  denied: 'DENIED',
  mug: ['No. 1', 'BOSS'],
  flag: ['OUT OF', 'ORDER'],
  cards: {
    copier: 'When a drawer opens, bring what it asks for. Beat it to earn a star.',
    volleys: (pages: number): FeatureWords => ['Paper darts', `Leave the orange lanes. A hit costs ${pages} pages.`],
    stamp: ['The stamp', 'Step on the lit button and run: it stamps itself off.'],
    copies: ['Copied interns', 'They wake as you pass, and chase you. Lead them to its mouth.'],
  },
} as const;

const ko: Translation<typeof en> = {
  name: '거대 복사기',
  phase: (phase, phases) => `${phase}/${phases}단계`,
  taunts: ['“용지함을 확인하십시오!”', '“결재는 반려한다.”', '“너 말고도 사람은 많아.”'],
  lastWords: '“창가 자리를 원했을 뿐인데…”',
  dodge: '종이가 걸릴 때까지 피하세요',
  fetch: (item) => `${ITEMS_KO[item]} 가져오세요`,
  tread: '전원 버튼을 밟으세요',
  run: '이제 도망쳐요!',
  lead: (swallowed, needed) => `복사본을 입으로 유인하세요: ${swallowed}/${needed}`,
  bring: (item) => `서랍에 ${ITEMS_KO[item]} 넣으세요!`,
  struck: '제대로 먹혔어요!',
  won: '고장!',
  lost: '반려되었습니다',
  late: '시간 초과',
  blowsShort: (blows, hits) => `공격이 ${blows}번 모자랐어요. 맞은 횟수: ${hits}`,
  denied: '반 려',
  mug: ['최고의', '상사'],
  flag: ['고장', '수리 중'],
  cards: {
    copier: '서랍이 열리면 필요한 것을 넣으세요. 이겨야 별을 받아요.',
    volleys: (pages) => ['종이비행기', `주황색 길에서 비키세요. 맞으면 ${pages}페이지를 잃어요.`],
    stamp: ['반려 도장', '불 켜진 버튼을 밟고 도망치면 제 전원을 찍어 꺼요.'],
    copies: ['복사된 인턴', '지나가면 깨어나 쫓아와요. 복사기 입으로 유인하세요.'],
  },
};

const pt: Translation<typeof en> = {
  name: 'A grande copiadora',
  phase: (phase, phases) => `Fase ${phase} de ${phases}`,
  taunts: ['“INSIRA PAPEL NA BANDEJA 2!”', '“Seu pedido foi negado.”', '“Ninguém é insubstituível.”'],
  lastWords: '“Eu só queria uma sala com vista…”',
  dodge: 'Desvie até ela emperrar',
  fetch: (item) => `Busque ${ITEMS_PT[item]}`,
  tread: 'Pise no botão de desligar',
  run: 'Agora corra!',
  lead: (swallowed, needed) => `Leve cópias à boca dela: ${swallowed} de ${needed}`,
  bring: (item) => `Leve ${ITEMS_PT[item]} à gaveta!`,
  struck: 'Essa doeu!',
  won: 'Fora de serviço!',
  lost: 'Pedido negado',
  late: 'O tempo acabou',
  blowsShort: (blows, hits) =>
    `${blows === 1 ? 'Faltou 1 golpe' : `Faltaram ${blows} golpes`}. Golpes sofridos: ${hits}`,
  denied: 'NEGADO',
  mug: ['CHEFE', 'Nº 1'],
  flag: ['FORA DE', 'SERVIÇO'],
  cards: {
    copier: 'Quando uma gaveta abrir, leve o que ela pede. Vença para ter estrela.',
    volleys: (pages) => ['Aviões de papel', `Saia das faixas laranja. Cada acerto custa ${pages} páginas.`],
    stamp: ['O carimbo', 'Pise no botão aceso e corra: ela se desliga com o carimbo.'],
    copies: ['Estagiários copiados', 'Acordam quando você passa e o perseguem. Leve-os à boca dela.'],
  },
};

const WORDS: Record<Language, Translation<typeof en>> = { en, ko, pt };

export const words = WORDS[language];
