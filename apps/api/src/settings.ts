import { isIP } from 'node:net';
import { OperatorError } from './operator-error.ts';

const LOG_LEVELS = ['silent', 'fatal', 'error', 'warn', 'info', 'debug', 'trace'] as const;

export interface Settings {
  readonly port: number;
  readonly host: string;
  readonly dataDir: string;
  /** Every proxy, a number of hops, or the proxies' addresses. */
  readonly trustProxy: boolean | number | string[];
  readonly logLevel: (typeof LOG_LEVELS)[number];
  readonly rateLimit: boolean;
}

export interface ServeFlags {
  readonly port?: string;
  readonly host?: string;
  readonly dataDir?: string;
}

interface Reader<Value> {
  readonly expected: string;
  read(text: string): Value | undefined;
}

const port: Reader<number> = {
  expected: 'a whole number from 0 to 65535',
  read: (text) => (/^\d+$/.test(text) && Number(text) <= 65_535 ? Number(text) : undefined),
};

const someText: Reader<string> = { expected: 'some text', read: (text) => text || undefined };

const proxies: Reader<Settings['trustProxy']> = {
  expected: 'true, false, a number of proxies, or their addresses with commas between',
  read(text) {
    if (text === 'true' || text === 'false') return text === 'true';
    if (/^\d+$/.test(text)) return Number(text);
    const addresses = text.split(',').map((address) => address.trim());
    return addresses.every(isAddressOrRange) ? addresses : undefined;
  },
};

function isAddressOrRange(text: string): boolean {
  const [, address = '', prefix = '1'] = /^([^/]*)(?:\/(\d+))?$/.exec(text) ?? [];
  const family = isIP(address);
  return family !== 0 && Number(prefix) >= 1 && Number(prefix) <= (family === 4 ? 32 : 128);
}

function oneOf<Choice extends string>(choices: readonly Choice[]): Reader<Choice> {
  return {
    expected: `one of ${choices.join(', ')}`,
    read: (text) => choices.find((choice) => choice === text.toLowerCase()),
  };
}

/** A flag wins over its own setting. An empty setting counts as not set. */
export function readSettings(flags: ServeFlags, env: Readonly<Record<string, string | undefined>>): Settings {
  function read<Value>(reader: Reader<Value>, name: string, text = env[name] || undefined): Value | undefined {
    if (text === undefined) return undefined;
    const value = reader.read(text.trim());
    if (value === undefined)
      throw new OperatorError(`${name} must be ${reader.expected}, not ${JSON.stringify(text)}.`);
    return value;
  }

  // Ignoring it would put the scores somewhere that the operator does not expect.
  if (env.DATABASE_URL) {
    throw new OperatorError('DATABASE_URL is set, but this version has only the embedded SQLite database. Unset it.');
  }
  return {
    port: read(port, '--port', flags.port) ?? read(port, 'PORT') ?? 3000,
    host: read(someText, '--host', flags.host) ?? read(someText, 'HOST') ?? '127.0.0.1',
    dataDir: read(someText, '--data-dir', flags.dataDir) ?? read(someText, 'DATA_DIR') ?? './data',
    trustProxy: read(proxies, 'TRUST_PROXY') ?? false,
    logLevel: read(oneOf(LOG_LEVELS), 'LOG_LEVEL') ?? 'info',
    rateLimit: read(oneOf(['on', 'off']), 'RATE_LIMIT') !== 'off',
  };
}
