import type { Translation } from '../../../language/language.ts';
import { plural } from '../../../language/numbers.ts';
import type { en } from './en.ts';

export const pt: Translation<typeof en> = {
  title: 'Pânico na Impressora',
  tagline: 'Salve as impressoras. Fuja dos estagiários.',
  goal: 'Conserte as impressoras antes que a fila transborde.',
  score: 'Tempo',
  start: { byKeys: 'Aperte uma seta para começar', byTouch: 'Arraste para começar' },
  chart: 'Fila',
  instructions: [
    'Encoste em um armário azul para pegar uma chave.',
    'Encoste em uma impressora quebrada para consertá-la. Isso gasta a chave.',
    'Estagiários deixam você lento. Deixe-os passar.',
  ],
  logo: ['Pânico na', 'Impressora!'],
  lost: 'Soterrado em papelada',
  pages: (count) => plural(count, 'página', 'páginas'),
  overflow: 'Limite',
  queueTrend: { filling: 'Enchendo', holding: 'Parada', draining: 'Esvaziando', empty: 'Tudo certo' },
  wrench: 'Chave',
  wrenchReady: 'Na mão!',
  wrenchMissing: 'Pegue uma',
  slowed: 'Lento!',
  held: 'Preso!',
  wired: 'Ligado!',
  features: {
    dash: ['Arrancada', 'O botão redondo, ou a tecla dele, dá um pique.'],
    coffee: ['Café', 'Um copo da máquina cura a lentidão e acelera você.'],
    manager: ['Gerente', 'Corta o seu caminho. Se pegar você, é reunião.'],
    cart: ['Carrinho', 'Dispara pela faixa marcada e derruba a sua chave.'],
    writer: ['Redator', 'Trava a impressora marcada, se você não esbarrar antes.'],
    deadline: (times) => ['Prazo', `A impressora do relógio quebra e enche a fila ${times} vezes mais rápido.`],
    mopping: ['Piso molhado', 'Na parte molhada você desliza e não consegue virar.'],
    drill: ['Alarme de incêndio', 'Todos correm para o elevador. Aí o andar é seu.'],
  },
  fixes: 'Consertos',
  collisions: 'Trombadas',
  coach: {
    fetch: 'Pegue uma chave',
    fetchAgain: 'Uma chave, um conserto. Pegue outra',
    wait: 'Vai quebrar!',
    fix: 'Conserte esta',
  },
  daysSign: ['0', 'DIAS SEM', 'ATOLAR'],
};
