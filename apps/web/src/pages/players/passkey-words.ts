import { type Language, language, type Translation } from '../../language/language.ts';

const en = {
  title: 'Passkeys',
  about: 'A passkey gets your player back on any device, with no password and no email.',
  notHere:
    'Passkeys do not work at this address: they need HTTPS on the game’s own domain. Keep your player key instead.',
  keepPlace: 'Only this browser knows who you are. If it is cleared, your place and your stars go with it.',
  add: 'Add a passkey',
  added: 'Your passkey is ready. Use it to sign in on any device.',
  signIn: 'Sign in with a passkey',
  signInConfirm: 'Sign in',
  unnamed: 'Passkey',
  dates: (made: string, used: string | null): string => `Made ${made}${used ? `, last used ${used}` : ''}`,
  remove: 'Remove',
  removeConfirm: 'Remove it',
  removeWarning:
    'This passkey will no longer sign you in. Devices that have used it stay signed in, until you replace your key.',
  cancelled: 'No passkey was used. It was cancelled, or this device has none for this game.',
  alreadyHere: 'This device already has a passkey for you.',
  unknown: 'This server does not know that passkey. It was removed, or its player was deleted.',
  tooMany: 'You have as many passkeys as a player may. Remove one first.',
};

const WORDS: Record<Language, Translation<typeof en>> = {
  en,
  ko: {
    title: '패스키',
    about: '패스키가 있으면 비밀번호나 이메일 없이 어느 기기에서든 내 플레이어를 되찾을 수 있어요.',
    notHere: '이 주소에서는 패스키를 쓸 수 없어요. 게임 도메인의 HTTPS가 필요해요. 대신 플레이어 키를 보관하세요.',
    keepPlace: '이 브라우저만 나를 기억해요. 브라우저를 지우면 내 자리와 별도 사라져요.',
    add: '패스키 추가',
    added: '패스키를 만들었어요. 어느 기기에서든 로그인할 수 있어요.',
    signIn: '패스키로 로그인',
    signInConfirm: '로그인',
    unnamed: '패스키',
    dates: (made, used) => `${made} 생성${used ? `, ${used} 마지막 사용` : ''}`,
    remove: '삭제',
    removeConfirm: '삭제하기',
    removeWarning: '이 패스키로는 더 이상 로그인할 수 없어요. 이미 로그인한 기기는 키를 바꿀 때까지 유지돼요.',
    cancelled: '패스키를 쓰지 않았어요. 취소했거나 이 기기에 이 게임의 패스키가 없어요.',
    alreadyHere: '이 기기에는 이미 내 패스키가 있어요.',
    unknown: '서버가 모르는 패스키예요. 패스키나 플레이어가 삭제됐어요.',
    tooMany: '패스키를 더 만들 수 없어요. 하나를 먼저 삭제하세요.',
  },
  pt: {
    title: 'Chaves de acesso',
    about: 'Uma chave de acesso recupera seu jogador em qualquer aparelho, sem senha e sem e-mail.',
    notHere:
      'Chaves de acesso não funcionam neste endereço: precisam de HTTPS no domínio do jogo. Guarde sua chave de jogador.',
    keepPlace: 'Só este navegador sabe quem você é. Se ele for limpo, seu lugar e suas estrelas vão junto.',
    add: 'Criar chave de acesso',
    added: 'Sua chave de acesso está pronta. Use-a para entrar em qualquer aparelho.',
    signIn: 'Entrar com chave de acesso',
    signInConfirm: 'Entrar',
    unnamed: 'Chave de acesso',
    dates: (made, used) => `Criada em ${made}${used ? `, usada em ${used}` : ''}`,
    remove: 'Remover',
    removeConfirm: 'Remover',
    removeWarning:
      'Esta chave de acesso deixará de funcionar. Os aparelhos que a usaram continuam conectados, até você trocar sua chave de jogador.',
    cancelled: 'Nenhuma chave de acesso foi usada. Você cancelou, ou este aparelho não tem uma para este jogo.',
    alreadyHere: 'Este aparelho já tem uma chave de acesso sua.',
    unknown: 'Este servidor não conhece essa chave de acesso. Ela foi removida, ou o jogador foi apagado.',
    tooMany: 'Você já tem o máximo de chaves de acesso. Remova uma primeiro.',
  },
};

export const passkeyWords = WORDS[language];
