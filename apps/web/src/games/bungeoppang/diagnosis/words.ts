import { type Language, language } from '../../../language/language.ts';
import { plural } from '../../../language/numbers.ts';
import type { Fault } from './ledger.ts';

type Lines = Readonly<Record<Fault, (figure: number) => string>>;

const breads = (count: number): string => plural(count, 'bread', 'breads');
const customers = (count: number): string => plural(count, 'customer', 'customers');

const en: Lines = {
  wrongFilling: (count) => `You gave ${breads(count)} a spare filling while customers waited for another.`,
  torn: (count) => `You tore ${breads(count)} by pressing too soon. Wait for golden.`,
  bagFull: (count) => `${breads(count)} burnt while the bag was full.`,
  burnt: (count) => `You let ${breads(count)} burn.`,
  binned: (count) => `You threw away ${breads(count)}.`,
  pale: (count) => `You pressed ${breads(count)} just before golden, and lost the perfect price.`,
  dark: (count) => `You left ${breads(count)} past golden, and lost the perfect price.`,
  unserved: (count) => `${customers(count)} left while their order lay in your bag.`,
  coldGriddle: (seconds) => `Nothing was cooking for ${seconds} s while customers waited.`,
  idleMoulds: (count) => `${customers(count)} left while at least half your moulds stood empty.`,
  lost: (count) => `${customers(count)} left before their bread was ready.`,
  slowService: (count) => `${customers(count)} waited long enough to halve their tip.`,
};

const ko: Lines = {
  wrongFilling: (count) => `손님이 다른 속을 기다리는데 빵 ${count}개에 남는 속을 넣었어요.`,
  torn: (count) => `너무 일찍 눌러서 빵 ${count}개가 찢어졌어요. 노릇해질 때까지 기다리세요.`,
  bagFull: (count) => `봉투가 가득 찬 사이에 빵 ${count}개가 탔어요.`,
  burnt: (count) => `빵 ${count}개를 태웠어요.`,
  binned: (count) => `빵 ${count}개를 버렸어요.`,
  pale: (count) => `빵 ${count}개를 노릇해지기 직전에 눌러 완벽한 빵 값을 놓쳤어요.`,
  dark: (count) => `빵 ${count}개를 노릇한 때를 지나서 눌러 완벽한 빵 값을 놓쳤어요.`,
  unserved: (count) => `주문한 빵이 봉투에 있는데도 손님 ${count}명이 떠났어요.`,
  coldGriddle: (seconds) => `손님이 기다리는데 ${seconds}초 동안 아무것도 굽지 않았어요.`,
  idleMoulds: (count) => `틀이 절반 이상 비어 있는 동안 손님 ${count}명이 떠났어요.`,
  lost: (count) => `빵이 다 되기 전에 손님 ${count}명이 떠났어요.`,
  slowService: (count) => `손님 ${count}명이 오래 기다려서 팁이 절반 아래로 줄었어요.`,
};

const loaves = (count: number): string => plural(count, 'pão', 'pães');
const left = (count: number): string => plural(count, 'cliente saiu', 'clientes saíram');

const pt: Lines = {
  wrongFilling: (count) => `Você pôs em ${loaves(count)} um recheio que sobrava, enquanto esperavam outro.`,
  torn: (count) => `Você rasgou ${loaves(count)} por apertar cedo demais. Espere dourar.`,
  bagFull: (count) => `${plural(count, 'pão queimou', 'pães queimaram')} com a sacola cheia.`,
  burnt: (count) => `Você deixou queimar ${loaves(count)}.`,
  binned: (count) => `Você jogou fora ${loaves(count)}.`,
  pale: (count) => `Você apertou ${loaves(count)} pouco antes de dourar, e perdeu o preço do perfeito.`,
  dark: (count) => `Você deixou ${loaves(count)} passar do ponto, e perdeu o preço do perfeito.`,
  unserved: (count) => `${left(count)} com o pedido pronto na sua sacola.`,
  coldGriddle: (seconds) => `Nada assou por ${seconds} s enquanto os clientes esperavam.`,
  idleMoulds: (count) => `${left(count)} com pelo menos metade das formas vazias.`,
  lost: (count) => `${left(count)} antes de o pão ficar pronto.`,
  slowService: (count) => `A demora cortou pela metade a gorjeta de ${plural(count, 'cliente', 'clientes')}.`,
};

export const words: Lines = ({ en, ko, pt } satisfies Record<Language, Lines>)[language];
