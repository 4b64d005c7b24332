import { isParameterDeclaration } from 'typescript/ast';
import type { Symbol as Declared } from 'typescript/sync';
import { API, type Checker, SignatureKind, SymbolFlags, type Type, TypeFlags } from 'typescript/sync';
import { importFrom, resolveIn } from './entry-points.ts';

export interface Export {
  /** What it is at run time. A type alone has no kind. */
  readonly kind?: string;
  /** How many arguments a function or a constructor must be given. */
  readonly needs?: number;
  /** The keys of a plain object. */
  readonly keys?: readonly string[];
  /** Present if it names a type: the members of an object type, or the strings of a union. */
  readonly members?: readonly string[];
}

/** By entry point, then by name. */
export type Exports = Readonly<Record<string, Readonly<Record<string, Export>>>>;

/** Values are read by importing each entry point, and types by asking the compiler. */
export async function readExports(checkout: string, specifiers: readonly string[]): Promise<Exports> {
  const compiler = new API({ cwd: checkout });
  try {
    const program = compiler.createProgram(
      specifiers.map((specifier) => resolveIn(checkout, specifier)),
      { strict: true, allowImportingTsExtensions: true, noEmit: true },
    );
    const { checker } = program.getProject();
    const found: Record<string, Record<string, Export>> = {};
    for (const specifier of specifiers) {
      const values = await importFrom<Record<string, unknown>>(checkout, specifier);
      const file = program.getSourceFile(resolveIn(checkout, specifier));
      const module = file && checker.getSymbolAtLocation(file);
      if (!module) throw new Error(`${specifier} is not a module.`);
      const described = checker.getExportsOfModule(module).map((symbol): [string, Export] => {
        const declared = symbol.flags & SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
        return [symbol.name, describe(checker, declared, values[symbol.name])];
      });
      found[specifier] = Object.fromEntries(described.toSorted(([a], [b]) => (a < b ? -1 : 1)));
    }
    return found;
  } finally {
    compiler.close();
  }
}

function describe(checker: Checker, symbol: Declared, value: unknown): Export {
  const kind = kindOf(value);
  return {
    ...(kind && { kind }),
    ...(typeof value === 'function' && { needs: neededBy(checker, symbol) }),
    ...(kind === 'object' && { keys: Object.keys(value as object).sort() }),
    ...(symbol.flags & SymbolFlags.Type && { members: membersOf(checker, checker.getDeclaredTypeOfSymbol(symbol)) }),
  };
}

function kindOf(value: unknown): string | undefined {
  if (value === undefined) return undefined;
  if (typeof value === 'function') return /^class\b/.test(String(value)) ? 'class' : 'function';
  if (typeof value !== 'object' || value === null) return value === null ? 'null' : typeof value;
  if (Array.isArray(value)) return 'array';
  return 'safeParse' in value ? 'schema' : 'object';
}

function neededBy(checker: Checker, symbol: Declared): number {
  const type = checker.getTypeOfSymbol(symbol);
  const signatures = [SignatureKind.Call, SignatureKind.Construct].flatMap((kind) =>
    checker.getSignaturesOfType(type, kind),
  );
  const isNeeded = ({ valueDeclaration }: Declared): boolean => {
    const parameter = valueDeclaration?.resolve();
    if (!parameter || !isParameterDeclaration(parameter)) return true;
    return !parameter.dotDotDotToken && !checker.isOptionalParameter(parameter);
  };
  return Math.min(...signatures.map((signature) => signature.getParameters().filter(isNeeded).length));
}

function membersOf(checker: Checker, type: Type): string[] {
  if (type.isUnionType() && type.getTypes().every((part) => part.isStringLiteralType()))
    return type
      .getTypes()
      .map((part) => checker.typeToString(part).slice(1, -1))
      .sort();
  if (!(type.flags & (TypeFlags.Object | TypeFlags.UnionOrIntersection)) || checker.isArrayLikeType(type)) return [];
  const names = checker.getPropertiesOfType(type).map(({ name }) => name);
  return names.filter((name) => !/[#@]/.test(name)).sort();
}
