import { type Language, language, type Translation } from '../../../language/language.ts';
import type { FeatureWords } from '../../../play/mechanic-view.ts';

const en = {
  won: 'What a lunch!',
  lost: 'A slow lunch',
  leftovers: (price: number): FeatureWords => [
    'Leftovers',
    `At closing, each bread in the bag or still cooking pays ${price}.`,
  ],
  leftoversSold: (points: number): string => `Leftovers +${points}`,
  tearing: ['Tearing', 'Press bread before it is done, and it tears.'] as FeatureWords,
  teamOrder: (size: number): FeatureWords => [
    'Team order',
    `They ring ahead for ${size}. Have it bagged, and the tip is huge.`,
  ],
  teamComing: (size: number, filling: string, seconds: number): string => `${size} × ${filling} in ${seconds} s`,
  hotMould: ['Hot mould', 'The mould in flames cooks far faster. Keep it busy as the heat moves.'] as FeatureWords,
  whispers: (seconds: number): FeatureWords => [
    'Whispers',
    `An order shows for ${seconds} s. Asking again costs you tip.`,
  ],
  asked: 'Shh! Again?',
  pigeons: ['Pigeons', 'That is not a customer. It eats your whole bag, and never pays.'] as FeatureWords,
  powerCuts: [
    'One row has power',
    'Press waiting bread in the cold row to move it, before the fuse blows.',
  ] as FeatureWords,
  fuseIn: (seconds: number): string => `Fuse blows in ${seconds}`,
  fuseBlown: 'Fuse blown: use the other row',
  movePower: 'Power!',
  tasting: (percent: number): FeatureWords => [
    'The critic',
    `Takes only perfect bread. Each one raises every price by ${percent}%.`,
  ],
  review: (percent: number): string => `Review: +${percent}%`,
};

const ko: Translation<typeof en> = {
  won: '점심 장사 대박!',
  lost: '한산한 점심',
  leftovers: (price) => ['떨이', `마감 때 봉투나 틀에 남은 빵은 하나에 ${price}점이에요.`],
  leftoversSold: (points) => `떨이 +${points}`,
  tearing: ['찢어짐', '덜 익은 빵을 누르면 찢어져요.'],
  teamOrder: (size) => ['단체 주문', `${size}개를 미리 주문해요. 담아 두면 팁이 아주 커요.`],
  teamComing: (size, filling, seconds) => `${seconds}초 뒤 ${filling} ${size}개`,
  hotMould: ['뜨거운 틀', '불붙은 틀은 훨씬 빨리 익어요. 불이 옮겨 가도 쉬지 말고 쓰세요.'],
  whispers: (seconds) => ['속삭임', `주문은 ${seconds}초만 보여요. 다시 물으면 팁이 줄어요.`],
  asked: '쉿! 또요?',
  pigeons: ['비둘기', '손님이 아니에요. 봉투를 다 먹어 치우고 돈은 안 내요.'],
  powerCuts: ['전기는 한 줄만', '퓨즈가 나가기 전에, 꺼진 줄의 덜 익은 빵을 눌러 전기를 옮겨요.'],
  fuseIn: (seconds) => `${seconds}초 뒤 퓨즈 나감`,
  fuseBlown: '퓨즈 나감: 다른 줄을 쓰세요',
  movePower: '전기!',
  tasting: (percent) => ['미식가', `완벽한 빵만 받아요. 하나마다 모든 값이 ${percent}% 올라요.`],
  review: (percent) => `평점: +${percent}%`,
};

const pt: Translation<typeof en> = {
  won: 'Que almoço!',
  lost: 'Um almoço fraco',
  leftovers: (price) => ['Sobras', `Ao fechar, cada pão no saco ou na chapa vale ${price}.`],
  leftoversSold: (points) => `Sobras +${points}`,
  tearing: ['Rasgo', 'Mexa no pão antes da hora, e ele rasga.'],
  teamOrder: (size) => ['Pedido da equipe', `Ligam antes pedindo ${size}. Deixe pronto, e a gorjeta é enorme.`],
  teamComing: (size, filling, seconds) => `${size} × ${filling} em ${seconds} s`,
  hotMould: ['Forma quente', 'A forma em chamas assa bem mais rápido. Siga o calor.'],
  whispers: (seconds) => ['Sussurros', `O pedido aparece por ${seconds} s. Perguntar de novo custa gorjeta.`],
  asked: 'Psiu! De novo?',
  pigeons: ['Pombos', 'Isso não é um cliente. Come a sacola inteira, e nunca paga.'],
  powerCuts: ['Uma fileira por vez', 'Toque no pão cru da fileira fria para ligá-la, antes de o fusível queimar.'],
  fuseIn: (seconds) => `Fusível: ${seconds} s`,
  fuseBlown: 'Queimou: use a outra fileira',
  movePower: 'Ligue!',
  tasting: (percent) => ['O crítico', `Só aceita pão perfeito. Cada um sobe todos os preços em ${percent}%.`],
  review: (percent) => `Crítica: +${percent}%`,
};

const TABLES: Readonly<Record<Language, Translation<typeof en>>> = { en, ko, pt };

export const lunchWords = TABLES[language];
