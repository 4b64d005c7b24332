import type { Look, LookPart } from '@out-of-order/protocol';
import { type Language, language, type Translation } from '../../language/language.ts';

type Names = { readonly [Part in Exclude<LookPart, 'outfit'>]: Readonly<Record<Look[Part], string>> };

const en = {
  wardrobe: 'Wardrobe',
  parts: { outfit: 'Outfit', face: 'Face', skin: 'Skin', hair: 'Hair', hairColour: 'Hair colour' },
  names: {
    face: {
      determined: 'Determined',
      delighted: 'Delighted',
      content: 'Content',
      worried: 'Worried',
      glasses: 'Glasses',
      moustache: 'Moustache',
    },
    skin: { tan: 'Tan', pale: 'Pale', light: 'Light', brown: 'Brown', dark: 'Dark', deep: 'Deep' },
    hair: {
      ponytail: 'Ponytail',
      short: 'Short',
      bob: 'Bob',
      pigtails: 'Pigtails',
      long: 'Long',
      curls: 'Curls',
      bald: 'Bald',
    },
    hairColour: {
      auburn: 'Auburn',
      black: 'Black',
      brown: 'Brown',
      blond: 'Blond',
      ginger: 'Ginger',
      grey: 'Grey',
      pink: 'Pink',
    },
  } satisfies Names,
  takesStars: (outfit: string, stars: number): string => `${outfit}, at ${stars} stars`,
  onlyHere: (needed: number, ranked: number): string =>
    `Others will see this outfit once your ranked runs have earned ${needed} stars. They have ${ranked}.`,
  done: 'Done',
  sign: 'IN ORDER',
  theEnd: 'Everything is in order',
  letter: [
    'The big copier has been recycled, and for the first time on record the print queue is empty.',
    'The board is pleased to name you Chief Repair Officer. The pay is the same.',
  ],
  postscript: 'P.S. The printer in the post room is making that noise again.',
  cast: 'With thanks to',
  extras: 'And the interns, who were not paid for this either.',
  thanks: 'Thank you for playing!',
  notYet: 'The party on the roof starts when the big copier is beaten.',
  tower: 'The tower',
};

const ko: Translation<typeof en> = {
  wardrobe: '옷장',
  parts: { outfit: '의상', face: '얼굴', skin: '피부', hair: '머리', hairColour: '머리 색' },
  names: {
    face: {
      determined: '결연함',
      delighted: '신남',
      content: '느긋함',
      worried: '걱정',
      glasses: '안경',
      moustache: '콧수염',
    },
    skin: {
      tan: '구릿빛',
      pale: '아주 밝은 색',
      light: '밝은 색',
      brown: '갈색',
      dark: '짙은 색',
      deep: '아주 짙은 색',
    },
    hair: {
      ponytail: '포니테일',
      short: '짧은 머리',
      bob: '단발',
      pigtails: '양갈래',
      long: '긴 머리',
      curls: '곱슬머리',
      bald: '민머리',
    },
    hairColour: {
      auburn: '적갈색',
      black: '검정',
      brown: '갈색',
      blond: '금발',
      ginger: '주황',
      grey: '회색',
      pink: '분홍',
    },
  },
  takesStars: (outfit, stars) => `${outfit}, 별 ${stars}개 필요`,
  onlyHere: (needed, ranked) =>
    `순위에 오른 기록의 별이 ${needed}개가 되면 남들에게도 이 의상이 보여요. 지금은 ${ranked}개예요.`,
  done: '완료',
  sign: '정상 작동',
  theEnd: '모두 정상입니다',
  letter: [
    '거대 복사기는 재활용되었고, 창사 이래 처음으로 인쇄 대기열이 비었습니다.',
    '이사회는 귀하를 최고 수리 책임자로 임명합니다. 급여는 그대로입니다.',
  ],
  postscript: '추신. 우편실 프린터에서 또 그 소리가 납니다.',
  cast: '도움을 주신 분들',
  extras: '그리고 이번에도 무급이었던 인턴 여러분.',
  thanks: '플레이해 주셔서 고마워요!',
  notYet: '거대 복사기를 이기면 옥상 파티가 시작돼요.',
  tower: '타워',
};

const pt: Translation<typeof en> = {
  wardrobe: 'Vestiário',
  parts: { outfit: 'Roupa', face: 'Rosto', skin: 'Pele', hair: 'Cabelo', hairColour: 'Cor do cabelo' },
  names: {
    face: {
      determined: 'Decidido',
      delighted: 'Radiante',
      content: 'Tranquilo',
      worried: 'Aflito',
      glasses: 'Óculos',
      moustache: 'Bigode',
    },
    skin: {
      tan: 'Bronzeada',
      pale: 'Muito clara',
      light: 'Clara',
      brown: 'Morena',
      dark: 'Escura',
      deep: 'Muito escura',
    },
    hair: {
      ponytail: 'Rabo de cavalo',
      short: 'Curto',
      bob: 'Chanel',
      pigtails: 'Chiquinhas',
      long: 'Longo',
      curls: 'Cachos',
      bald: 'Careca',
    },
    hairColour: {
      auburn: 'Acaju',
      black: 'Preto',
      brown: 'Castanho',
      blond: 'Loiro',
      ginger: 'Ruivo',
      grey: 'Grisalho',
      pink: 'Rosa',
    },
  },
  takesStars: (outfit, stars) => `${outfit}, com ${stars} estrelas`,
  onlyHere: (needed, ranked) =>
    `Os outros verão esta roupa quando suas partidas no placar somarem ${needed} estrelas. Elas somam ${ranked}.`,
  done: 'Pronto',
  sign: 'EM ORDEM',
  theEnd: 'Está tudo em ordem',
  letter: [
    'A copiadora gigante foi reciclada e, pela primeira vez na história, a fila de impressão está vazia.',
    'A diretoria tem o prazer de lhe dar a Chefia Geral de Consertos. O salário é o mesmo.',
  ],
  postscript: 'P.S. A impressora da expedição voltou a fazer aquele barulho.',
  cast: 'Agradecimentos',
  extras: 'E aos estagiários, que também não receberam por isto.',
  thanks: 'Valeu por jogar!',
  notYet: 'A festa no terraço começa quando a copiadora gigante for vencida.',
  tower: 'A torre',
};

const TABLES: Readonly<Record<Language, Translation<typeof en>>> = { en, ko, pt };

export const roofWords = TABLES[language];
