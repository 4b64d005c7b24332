import { type ESTree, minifySync } from 'vite';
import { applyEdits, type Edit, nameOf, type Span, visit } from './rewrite.ts';

/** Every name by which this code could reach a member of an object, short of putting the name together as it runs. */
export function namesIn(code: string): Set<string> {
  const names = new Set<string>();
  visitNames(code, (name) => names.add(name));
  return names;
}

/**
 * A library's bundle without what its user cannot reach. A bundler keeps every method of a class that it keeps, and every
 * branch for a class that it has dropped. Each thing that goes may have been the last use of another, so this repeats.
 */
export function pruneScript(code: string, usersNames: ReadonlySet<string>): string {
  const folded = dropUnnamedMethods(foldUnsetFlags(code, usersNames), usersNames);
  const pruned = minifySync('library.js', folded, {
    module: true,
    mangle: false,
    codegen: { removeWhitespace: false },
  });
  if (pruned.errors[0]) throw new SyntaxError(pruned.errors[0].message);
  return pruned.code.length < code.length ? pruneScript(pruned.code, usersNames) : pruned.code;
}

/** Puts a constant in place of each read, such as `scene.fog`, for which `constantFor` gives one. */
export function foldReads(code: string, constantFor: (read: string) => string | undefined): string {
  const notRead = new Set<ESTree.Node>();
  const edits: Edit[] = [];
  visit(code, {
    AssignmentExpression: ({ left }) => void notRead.add(left),
    UpdateExpression: ({ argument }) => void notRead.add(argument),
    CallExpression: ({ callee }) => void notRead.add(callee),
    MemberExpression(node) {
      const text = notRead.has(node) ? undefined : constantFor(code.slice(node.start, node.end));
      if (text) edits.push({ start: node.start, end: node.end, text });
    },
  });
  return applyEdits(code, edits);
}

/** Takes the body out of each function whose name matches. */
export function emptyFunctions(code: string, names: RegExp): string {
  const edits: Edit[] = [];
  visit(code, {
    FunctionDeclaration({ id, body }) {
      if (id && body && names.test(id.name)) edits.push({ start: body.start, end: body.end, text: '{}' });
    },
  });
  return applyEdits(code, edits);
}

/** three tells classes apart by flags such as `isSprite`. One that nothing sets is undefined on every object. */
function foldUnsetFlags(code: string, usersNames: ReadonlySet<string>): string {
  const set = new Set<string | undefined>(usersNames);
  const note = (node: ESTree.Node): void => void set.add(nameOf(node));
  visit(code, {
    AssignmentExpression: ({ left }) => note(left),
    Property: note,
    PropertyDefinition: note,
    MethodDefinition: note,
  });
  return foldReads(code, (read) => {
    const flag = /^[\w$.]+\.(is[A-Z]\w*)$/.exec(read)?.[1];
    return flag && !set.has(flag) ? 'undefined' : undefined;
  });
}

/** Code that runs only if something reaches it by its name. */
interface Definition extends Span {
  readonly name: string;
  /** What is left where it was, for one that the minifier would not drop by itself. */
  readonly remains?: string;
}

/** A function's name is kept apart from a member's of the same spelling. */
const asFunction = (name: string): string => `function ${name}`;

/** A method stays if the user names it, or code that stays does. Methods of one name stay or go together. */
function dropUnnamedMethods(code: string, usersNames: ReadonlySet<string>): string {
  const definitions = findDefinitions(code);
  const namedBy = new Map<string, string[]>(definitions.map(({ name }) => [name, []]));
  const reached = new Set(usersNames);
  function meet(name: string, at: number): void {
    if (!namedBy.has(name)) return;
    const within = definitions.findLast(({ start, end }) => start <= at && at < end);
    if (within) namedBy.get(within.name)?.push(name);
    else reached.add(name);
  }
  visitNames(code, meet);
  visit(code, { Identifier: ({ name, start }) => meet(asFunction(name), start) });
  // A set's loop also meets what is added meanwhile.
  for (const name of reached) for (const next of namedBy.get(name) ?? []) reached.add(next);
  const edits = definitions.flatMap(({ name, start, end, remains }) =>
    reached.has(name) || remains === undefined ? [] : [{ start, end, text: remains }],
  );
  return applyEdits(code, edits);
}

/** Functions, the methods of classes, and those that a constructor gives to `this`. An outer one comes before any inside it. */
function findDefinitions(code: string): Definition[] {
  const definitions: Definition[] = [];
  const functions = new Set<string>();
  visit(code, {
    FunctionDeclaration({ id, start, end }) {
      if (!id) return;
      functions.add(id.name);
      definitions.push({ name: asFunction(id.name), start, end });
    },
    MethodDefinition(node) {
      const name = nameOf(node);
      if (name && node.kind !== 'constructor')
        definitions.push({ name, start: node.start, end: node.end, remains: '' });
    },
    AssignmentExpression({ left, right, start, end }) {
      const name = left.type === 'MemberExpression' && left.object.type === 'ThisExpression' && nameOf(left);
      const isMethod =
        right.type === 'FunctionExpression' || (right.type === 'Identifier' && functions.has(right.name));
      if (name && isMethod) definitions.push({ name, start, end, remains: 'undefined' });
    },
  });
  return definitions;
}

function visitNames(code: string, meet: (name: string, at: number) => void): void {
  function meetMember(node: ESTree.Node): void {
    const name = nameOf(node);
    if (name) meet(name, node.start);
  }
  visit(code, {
    MemberExpression: meetMember,
    Property: meetMember,
    Literal: ({ value, start }) => void (typeof value === 'string' && meet(value, start)),
  });
}
