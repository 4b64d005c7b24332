/** A pinstripe suit with a coral tie, and a great deal of gold plate. */
export const SUIT = {
  shirt: '#bfe2ff',
  stripe: '#a6d0fb',
  navy: '#4f78c6',
  midnight: '#35467f',
  coral: '#ff9582',
  gold: '#eeb94f',
  brass: '#ffdf8f',
  chrome: '#eef3fb',
  money: '#56b893',
} as const;
