import { type Language, language, type Translation } from '../../../language/language.ts';

const en = {
  closing: ['ALWAYS BE', 'CLOSING', '(the door)'],
  coffee: ['TONER', 'IS FOR', 'CLOSERS'],
  sellerOfTheMonth: 'SELLER OF THE MONTH',
  forecast: 'FORECAST',
  clocks: ['SELL', 'SELL', 'SELL'],
  sale: 'BUY NOW',
  firstPrize: '1ST PRIZE',
  zones: {
    cornerOffice: 'BIG CHEESE',
    closersOnly: 'CLOSERS ONLY',
    coldCalls: 'COLD CALLS',
    leads: 'LEADS',
    maybes: 'MAYBES',
    sold: 'SOLD!',
    refunds: 'REFUNDS',
    pipeline: 'THE PIPELINE',
    finalSprint: 'FINAL SPRINT',
    bonus: 'BONUS',
  },
} as const;

const ko: Translation<typeof en> = {
  closing: ['닫아야', '산다', '(문 말입니다)'],
  coffee: ['토너는', '실적 낸', '사람만'],
  sellerOfTheMonth: '이달의 판매왕',
  forecast: '매출 전망',
  clocks: ['팔자', '팔자', '또 팔자'],
  sale: '지금 구매',
  firstPrize: '1등 상품',
  zones: {
    cornerOffice: '높으신 분',
    closersOnly: '판매왕 전용',
    coldCalls: '전화 영업',
    leads: '잠재 고객',
    maybes: '고민 중',
    sold: '계약!',
    refunds: '환불',
    pipeline: '파이프라인',
    finalSprint: '막판 스퍼트',
    bonus: '성과급',
  },
};

const pt: Translation<typeof en> = {
  closing: ['SEMPRE', 'FECHANDO', '(a porta)'],
  coffee: ['TONER', 'É PARA', 'QUEM VENDE'],
  sellerOfTheMonth: 'VENDEDOR DO MÊS',
  forecast: 'PREVISÃO',
  clocks: ['VENDA', 'VENDA', 'VENDA'],
  sale: 'COMPRE JÁ',
  firstPrize: '1º PRÊMIO',
  zones: {
    cornerOffice: 'CHEFÃO',
    closersOnly: 'SÓ QUEM FECHA',
    coldCalls: 'TELEVENDAS',
    leads: 'CONTATOS',
    maybes: 'TALVEZ',
    sold: 'VENDIDO!',
    refunds: 'REEMBOLSOS',
    pipeline: 'A ESTEIRA',
    finalSprint: 'RETA FINAL',
    bonus: 'BÔNUS',
  },
};

const WORDS: Record<Language, Translation<typeof en>> = { en, ko, pt };

export const words = WORDS[language];
