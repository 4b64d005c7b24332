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
      'Your name, your look, your scores, when you set them, and their replays, except those of puzzles and tournaments.',
    ],
    [
      'Leagues',
      'The server keeps which leagues you are in, when you joined, and your tries and trophies. Only a league’s members see those, and anyone who has its TV link. Whoever has its code sees its name and size. Tournaments that have ended keep your results if you leave. Anyone can look your name up, but not your leagues.',
    ],
    [
      'Passkeys',
      'For each passkey: its id and public key, the kind of device that made it, and when it was made and last used. For each sign-in with one: its time, and a hash of that device’s key. Your fingerprint, face or PIN never leaves your device.',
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
      'Settings can download all of this, or delete it for good. A team keeps its run, with your seat nameless, and a league of yours passes to its oldest member. The server’s backups may hold it for longer.',
    ],
  ],
  ko: [
    [
      '서버에',
      '이름과 모습, 키의 해시, 처음 플레이한 때, 시작하거나 끝낸 판과 리플레이, 함께한 팀, 열어 둔 방의 코드, 보낸 신고. 이메일 주소는 없어요.',
    ],
    ['모두에게 공개', '이름, 모습, 점수, 기록한 때, 그리고 퍼즐과 토너먼트를 뺀 리플레이.'],
    [
      '리그',
      '서버는 내가 속한 리그와 가입한 때, 도전 기록과 트로피를 보관해요. 리그 멤버와 TV 링크를 가진 사람만 볼 수 있어요. 코드를 가진 사람은 리그 이름과 인원을 볼 수 있어요. 리그를 나가도 끝난 토너먼트의 결과는 남아요. 누구나 내 이름을 검색할 수 있지만 내 리그는 알 수 없어요.',
    ],
    [
      '패스키',
      '패스키마다 ID와 공개 키, 만든 기기의 종류, 만든 때와 마지막으로 쓴 때를 보관해요. 로그인마다 그 시각과 기기 키의 해시를 보관해요. 지문, 얼굴, PIN은 기기 밖으로 나가지 않아요.',
    ],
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
      '설정에서 모두 내려받거나 영구 삭제할 수 있어요. 팀의 기록은 내 자리만 이름 없이 남고, 내 리그는 가장 오래된 멤버에게 넘어가요. 서버 백업에는 더 오래 남을 수 있어요.',
    ],
  ],
  pt: [
    [
      'No servidor',
      'Seu nome e visual, um hash da sua chave, quando jogou pela primeira vez, as partidas iniciadas e concluídas com seus replays, as equipes em que jogou, os códigos das suas salas abertas e as denúncias que enviar. Sem e-mail.',
    ],
    [
      'Visível para todos',
      'Seu nome, seu visual, suas pontuações, quando foram feitas, e seus replays, menos os de quebra-cabeças e torneios.',
    ],
    [
      'Ligas',
      'O servidor guarda em quais ligas você está, quando entrou, e suas tentativas e troféus. Só os membros da liga veem isso, e quem tiver o link da TV. Quem tem o código vê o nome e o tamanho dela. Torneios encerrados mantêm seus resultados se você sair. Qualquer pessoa pode procurar seu nome, mas não suas ligas.',
    ],
    [
      'Chaves de acesso',
      'De cada chave de acesso: o identificador e a chave pública, o tipo de aparelho que a criou, e quando foi criada e usada. De cada entrada com ela: a hora e um hash da chave daquele aparelho. Sua digital, seu rosto ou seu PIN nunca saem do aparelho.',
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
      'Nos ajustes você baixa tudo isso, ou apaga de vez. Uma equipe mantém a partida, com seu lugar sem nome, e uma liga sua passa ao membro mais antigo. As cópias de segurança do servidor podem guardá-lo por mais tempo.',
    ],
  ],
};
