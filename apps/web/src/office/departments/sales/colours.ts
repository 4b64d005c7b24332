/** A pinstripe suit with a coral tie, and a great deal of gold plate. */
export const SUIT = {
  shirt: '#c9dcff',
  stripe: '#b3cbf7',
  navy: '#4a68ad',
  midnight: '#35467f',
  coral: '#ff9582',
  gold: '#eeb94f',
  brass: '#ffdf8f',
  chrome: '#eef3fb',
  money: '#56b893',
} as const;
