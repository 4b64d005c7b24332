import { type Language, language, type Translation } from '../../../language/language.ts';
import { plural } from '../../../language/numbers.ts';

const en = {
  stoodStill: (seconds: number): string => `You stood still for ${seconds} s in all with a printer broken`,
  stuck: (seconds: number): string => `You pushed against things for ${seconds} s in all with a printer broken`,
  noWrench: (seconds: number): string => `You ran without a wrench for ${seconds} s`,
  unusedWrench: (seconds: number): string => `You held a wrench for ${seconds} s while a printer stayed broken`,
  wrongItem: (seconds: number): string => `You carried something that no printer needed for ${seconds} s`,
  leftBroken: (seconds: number): string => `You left one printer broken for ${seconds} s`,
  interns: (times: number, seconds: number): string =>
    `${plural(times, 'intern', 'interns')} slowed you for ${seconds} s`,
  meetings: (times: number): string => `The manager caught you ${times === 1 ? 'once' : `${times} times`}`,
  carts: (times: number): string => `The mail cart hit you ${times === 1 ? 'once' : `${times} times`}`,
  waves: (times: number): string => `You met ${plural(times, 'wave', 'waves')} without a wrench`,
  unusedDash: (seconds: number): string => `Your dash went unused for ${seconds} s with a printer broken`,
  slowestRepair: (seconds: number): string => `Little went wrong: no printer waited over ${seconds} s`,
};

const ko: Translation<typeof en> = {
  stoodStill: (seconds) => `프린터가 고장 났는데 모두 ${seconds}초 동안 서 있었어요`,
  stuck: (seconds) => `프린터가 고장 났는데 모두 ${seconds}초 동안 막힌 곳을 밀었어요`,
  noWrench: (seconds) => `렌치 없이 ${seconds}초 동안 뛰어다녔어요`,
  unusedWrench: (seconds) => `렌치를 들고도 ${seconds}초 동안 고장 난 프린터를 그냥 뒀어요`,
  wrongItem: (seconds) => `어느 프린터도 찾지 않는 것을 ${seconds}초 동안 들고 다녔어요`,
  leftBroken: (seconds) => `프린터 한 대를 ${seconds}초 동안 고장 난 채로 뒀어요`,
  interns: (times, seconds) => `인턴과 ${times}번 부딪혀 ${seconds}초 동안 느려졌어요`,
  meetings: (times) => `부장님에게 ${times}번 붙잡혔어요`,
  carts: (times) => `우편 카트에 ${times}번 치였어요`,
  waves: (times) => `렌치 없이 웨이브를 ${times}번 맞았어요`,
  unusedDash: (seconds) => `프린터가 고장 났는데 ${seconds}초 동안 대시를 쓰지 않았어요`,
  slowestRepair: (seconds) => `가장 오래 기다린 프린터도 ${seconds}초를 넘지 않았어요`,
};

const pt: Translation<typeof en> = {
  stoodStill: (seconds) => `Você ficou ao todo ${seconds} s sem andar com uma impressora quebrada`,
  stuck: (seconds) => `Você passou ao todo ${seconds} s contra obstáculos com uma impressora quebrada`,
  noWrench: (seconds) => `Você correu sem chave por ${seconds} s`,
  unusedWrench: (seconds) => `Você segurou uma chave por ${seconds} s com uma impressora quebrada`,
  wrongItem: (seconds) => `Você carregou por ${seconds} s algo que nenhuma impressora pedia`,
  leftBroken: (seconds) => `Você deixou uma impressora quebrada por ${seconds} s`,
  interns: (times, seconds) => `${plural(times, 'estagiário atrasou', 'estagiários atrasaram')} você por ${seconds} s`,
  meetings: (times) => `O gerente pegou você ${plural(times, 'vez', 'vezes')}`,
  carts: (times) => `O carrinho atropelou você ${plural(times, 'vez', 'vezes')}`,
  waves: (times) => `Você enfrentou ${plural(times, 'onda', 'ondas')} sem chave`,
  unusedDash: (seconds) => `Sua arrancada ficou ${seconds} s sem uso com uma impressora quebrada`,
  slowestRepair: (seconds) => `Quase sem erros: nenhuma impressora esperou mais de ${seconds} s`,
};

const WORDS: Record<Language, Translation<typeof en>> = { en, ko, pt };

export const words = WORDS[language];
