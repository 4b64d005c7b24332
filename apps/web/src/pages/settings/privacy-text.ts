import type { Language } from '../../language/language.ts';

type Section = readonly [heading: string, text: string];

/** It is long and seldom read, so it comes with its page and not with the shared words. */
export const PRIVACY_TEXT: Readonly<Record<Language, readonly Section[]>> = {
  en: [
    [
      'On the server',
      'Your name and look, a hash of your key, when you first played, the runs that you began and finished with their replays, the teams that you played in, the codes of your open rooms, and any report that you send. No email address.',
    ],
    [
      'Seen by everyone',
      'Your name, your look, your scores, when you set them, and their replays, except those of puzzles.',
    ],
    [
      'In this browser',
      'Your key, settings, look, stars, personal bests, saved games, runs waiting to be sent, and a copy of the game for playing offline. One cookie holds a spare copy of your key, in case the browser clears the rest. It is sent only to get that key back.',
    ],
    [
      'Your address',
      'Your network address is held in memory to limit requests. Whoever runs the server may also log it. The game talks to no other site.',
    ],
    [
      'Leaving',
      'Settings can download all of this, or delete it for good. A team keeps its run, with your seat nameless. The server’s backups may hold it for longer.',
    ],
  ],
  ko: [
    [
      '서버에',
      '이름과 모습, 키의 해시, 처음 플레이한 때, 시작하거나 끝낸 판과 리플레이, 함께한 팀, 열어 둔 방의 코드, 보낸 신고. 이메일 주소는 없어요.',
    ],
    ['모두에게 공개', '이름, 모습, 점수, 기록한 때, 그리고 퍼즐을 뺀 리플레이.'],
    [
      '이 브라우저에',
      '키, 설정, 모습, 별, 최고 기록, 저장된 게임, 전송을 기다리는 기록, 오프라인용 게임 사본. 브라우저가 이를 지울 때를 대비해 쿠키 하나에 키 사본을 보관하고, 키를 되찾을 때만 전송해요.',
    ],
    [
      '네트워크 주소',
      '요청 수를 제한하려고 네트워크 주소를 메모리에 보관해요. 운영자가 로그에 남길 수도 있어요. 게임은 다른 사이트와 통신하지 않아요.',
    ],
    [
      '떠날 때',
      '설정에서 모두 내려받거나 영구 삭제할 수 있어요. 팀의 기록은 내 자리만 이름 없이 남아요. 서버 백업에는 더 오래 남을 수 있어요.',
    ],
  ],
  pt: [
    [
      'No servidor',
      'Seu nome e visual, um hash da sua chave, quando jogou pela primeira vez, as partidas iniciadas e concluídas com seus replays, as equipes em que jogou, os códigos das suas salas abertas e as denúncias que enviar. Sem e-mail.',
    ],
    [
      'Visível para todos',
      'Seu nome, seu visual, suas pontuações, quando foram feitas, e seus replays, menos os de quebra-cabeças.',
    ],
    [
      'Neste navegador',
      'Sua chave, ajustes, visual, estrelas, recordes, jogos salvos, partidas aguardando envio e uma cópia do jogo para jogar sem rede. Um cookie guarda uma cópia da sua chave, caso o navegador apague o resto. Ele só é enviado para recuperá-la.',
    ],
    [
      'Seu endereço',
      'Seu endereço de rede fica na memória para limitar pedidos. Quem cuida do servidor também pode registrá-lo. O jogo não fala com nenhum outro site.',
    ],
    [
      'Ao sair',
      'Nos ajustes você baixa tudo isso, ou apaga de vez. Uma equipe mantém a partida, com seu lugar sem nome. As cópias de segurança do servidor podem guardá-lo por mais tempo.',
    ],
  ],
};
