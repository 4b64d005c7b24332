import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PrismaLibSql } from '@prisma/adapter-libsql';
import { bindMigrationAwareSqlAdapterFactory } from '@prisma/driver-adapter-utils';
import type { DiffTarget } from '@prisma/schema-engine-wasm';
import * as bindings from '@prisma/schema-engine-wasm/schema_engine_bg';
import { ROOT } from './process.js';
import { SCHEMA } from './schema.js';

// Prisma's WebAssembly engine stands in for the native one, which would have to be downloaded.
const wasm = readFileSync(join(ROOT, 'node_modules/@prisma/schema-engine-wasm/schema_engine_bg.wasm'));
const glue = bindings as unknown as WebAssembly.ModuleImports & { __wbg_set_wasm(exports: WebAssembly.Exports): void };
const { instance } = await WebAssembly.instantiate(wasm, { './schema_engine_bg.js': glue });
glue.__wbg_set_wasm(instance.exports);
(instance.exports.__wbindgen_start as () => void)();

const filesOf = (content: string): { path: string; content: string }[] => [{ path: 'schema.prisma', content }];

async function diff(databaseUrl: string, from: DiffTarget, schema: string): Promise<string> {
  const adapter = bindMigrationAwareSqlAdapterFactory(new PrismaLibSql({ url: databaseUrl }));
  const engine = await bindings.SchemaEngine.new({ datamodels: [['schema.prisma', schema]] }, () => {}, adapter);
  const { exitCode, stdout } = await engine.diff({
    from,
    to: { tag: 'schemaDatamodel', files: filesOf(schema) },
    script: true,
    exitCode: true,
    filters: {
      externalTables: schema.includes('"postgresql"') ? [] : ['_migrations'],
      externalEnums: [],
    },
  });
  return exitCode === 0 ? '' : (stdout ?? '');
}

/** The SQL from one schema, or from nothing, to another, in the dialect of its provider. */
export function sqlBetween(before: string | undefined, schema: string): Promise<string> {
  return diff(':memory:', before ? { tag: 'schemaDatamodel', files: filesOf(before) } : { tag: 'empty' }, schema);
}

/** The SQL that brings an SQLite database up to `schema`. Empty when they agree. */
export function sqlToCatchUp(databaseUrl: string, schema = SCHEMA): Promise<string> {
  return diff(databaseUrl, { tag: 'schemaDatasource', files: filesOf(schema), configDir: ROOT }, schema);
}
