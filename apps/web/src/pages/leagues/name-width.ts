/** Roughly, in letters. A character of Chinese, Japanese or Korean, an emoji and a W each take about two. */
export function widthOf(name: string): number {
  return name.replace(/[\u1100-\u{10ffff}MW]/gu, '..').length;
}
