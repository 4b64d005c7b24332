import { type ESTree, parseSync, Visitor } from 'vite';

export interface Span {
  readonly start: number;
  readonly end: number;
}

export interface Edit extends Span {
  readonly text: string;
}

export function visit(code: string, visitor: ConstructorParameters<typeof Visitor>[0]): void {
  const { program, errors } = parseSync('module.js', code);
  if (errors[0]) throw new SyntaxError(errors[0].message);
  new Visitor(visitor).visit(program);
}

/** An edit inside another is dropped. */
export function applyEdits(code: string, edits: readonly Edit[]): string {
  let result = '';
  let done = 0;
  for (const { start, end, text } of [...edits].sort((a, b) => a.start - b.start || b.end - a.end)) {
    if (start < done) continue;
    result += code.slice(done, start) + text;
    done = end;
  }
  return result + code.slice(done);
}

/** The `b` of `a.b`, or of a class's or an object's member `b`. */
export function nameOf(node: ESTree.Node): string | undefined {
  if (!('computed' in node) || node.computed) return undefined;
  const name = 'key' in node ? node.key : 'property' in node ? node.property : undefined;
  return name?.type === 'Identifier' ? name.name : undefined;
}
