import { type Language, language, type Translation } from '../../language/language.ts';
import { formatNumber, plural } from '../../language/numbers.ts';

const en = {
  podium: 'The top three',
  world: 'World',
  among: 'Whose board',
  filters: 'More choices',
  top: (percent: number): string => `Top ${percent}%`,
  leads: 'You are in first place.',
  toTake: (score: string, rank: number): string => `${score} takes place ${formatNumber(rank)}.`,
  find: 'Find a player',
  name: 'Their name',
  nobody: 'No name begins like that.',
  notOnBoard: (name: string): string => `${name} has no score on this board.`,
  theirPage: 'See their page',
  notYourLeague: 'This board is for the members of a league.',
  trophies: (count: number): string => `${plural(count, 'tournament', 'tournaments')} won`,
};

const WORDS: Record<Language, Translation<typeof en>> = {
  en,
  ko: {
    podium: '상위 3명',
    world: '전 세계',
    among: '순위표 범위',
    filters: '선택 더 보기',
    top: (percent) => `상위 ${percent}%`,
    leads: '지금 1위예요.',
    toTake: (score, rank) => `${formatNumber(rank)}위가 되려면 ${score}`,
    find: '플레이어 찾기',
    name: '이름',
    nobody: '그렇게 시작하는 이름은 없어요.',
    notOnBoard: (name) => `${name} 님은 이 순위표에 기록이 없어요.`,
    theirPage: '페이지 보기',
    notYourLeague: '리그 멤버만 볼 수 있는 순위표예요.',
    trophies: (count) => `토너먼트 ${formatNumber(count)}회 우승`,
  },
  pt: {
    podium: 'Os três primeiros',
    world: 'Mundo',
    among: 'De quem é o placar',
    filters: 'Mais opções',
    top: (percent) => `Top ${percent}%`,
    leads: 'Você está em primeiro.',
    toTake: (score, rank) => `${score} leva ao ${formatNumber(rank)}º lugar.`,
    find: 'Procurar jogador',
    name: 'Nome',
    nobody: 'Nenhum nome começa assim.',
    notOnBoard: (name) => `${name} não tem pontuação neste placar.`,
    theirPage: 'Ver a página',
    notYourLeague: 'Este placar é só para os membros de uma liga.',
    trophies: (count) => plural(count, 'torneio vencido', 'torneios vencidos'),
  },
};

export const boardWords = WORDS[language];
