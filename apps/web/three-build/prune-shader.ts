const OPENS = /^#\s*if/;
const CONDITION = /^#\s*(?:ifdef|if|elif)\b(.*)/;
const ENDS_BRANCH = /^#\s*(?:elif|else|endif)\b/;
const CLOSES = /^#\s*endif\b/;

/**
 * GLSL, one trimmed line to a line, without the branches that need a macro which is never set.
 * A condition that it cannot read is left for the graphics driver.
 */
export function pruneShader(lines: readonly string[], neverSet: RegExp): string[] {
  const kept: string[] = [];
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at] as string;
    const condition = CONDITION.exec(line)?.[1];
    if (condition === undefined || !isFalse(condition, neverSet)) {
      kept.push(line);
      continue;
    }
    const end = endOfBranch(lines, at);
    const isOnlyBranch = OPENS.test(line) && CLOSES.test(lines[end] as string);
    if (!isOnlyBranch) kept.push(OPENS.test(line) ? '#if 0' : '#elif 0');
    at = isOnlyBranch ? end : end - 1;
  }
  return kept;
}

function isFalse(condition: string, neverSet: RegExp): boolean {
  // Both `defined( A )` and `( A > 0 )` become `A`.
  const plain = condition.replace(/\bdefined\b|>\s*0\b|\s/g, '').replace(/\((\w+)\)/g, '$1');
  if (plain.includes('(')) return false;
  return plain.split('||').every((all) => all.split('&&').some((term) => /^\w+$/.test(term) && neverSet.test(term)));
}

function endOfBranch(lines: readonly string[], start: number): number {
  let depth = 0;
  for (let at = start + 1; at < lines.length; at++) {
    const line = lines[at] as string;
    if (depth === 0 && ENDS_BRANCH.test(line)) return at;
    if (OPENS.test(line)) depth++;
    if (CLOSES.test(line)) depth--;
  }
  throw new SyntaxError(`"${lines[start]}" has no #endif.`);
}
