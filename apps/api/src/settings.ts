import { isIP } from 'node:net';
import { OperatorError } from './lib/errors.ts';

const LOG_LEVELS = ['silent', 'fatal', 'error', 'warn', 'info', 'debug', 'trace'] as const;

export interface Settings {
  readonly port: number;
  readonly host: string;
  readonly dataDir: string;
  readonly databaseUrl: string | undefined;
  /** Undefined keeps every replay for ever. */
  readonly keepReplaysDays: number | undefined;
  /** Every proxy, a number of hops, or the proxies' addresses. */
  readonly trustProxy: boolean | number | string[];
  /** Where other servers on the same database reach this one. */
  readonly internalUrl: string | undefined;
  /** Where players reach the game. Left out, it is whatever address a request was sent to. */
  readonly publicUrl: string | undefined;
  /** The other sites that may show the game in a frame. */
  readonly frameAncestors: readonly string[] | undefined;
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

const days: Reader<number> = {
  expected: 'a whole number of days, from 1 to 99999',
  read: (text) => (/^[1-9]\d{0,4}$/.test(text) ? Number(text) : undefined),
};

export const POSTGRESQL_URL = 'an address such as postgresql://user:password@host/database';

export function isPostgresqlUrl(text: string): boolean {
  return /^postgres(ql)?:\/\//.test(text) && URL.canParse(text);
}

function originLike(example: string): Reader<string> {
  return {
    expected: `an address with no path, such as ${example}`,
    read: (text) => (/^https?:\/\/[^/]+\/?$/i.test(text) && URL.canParse(text) ? new URL(text).origin : undefined),
  };
}

/** A site as a content policy names it: perhaps a scheme, a host that may begin with a star, and perhaps a port. */
const SITE = /^(\*|(https?:\/\/)?(\*\.)?[a-z\d-]+(\.[a-z\d-]+)*(:(\d{1,5}|\*))?)$/;

const sites: Reader<string[]> = {
  expected: 'addresses with no path, such as https://intranet.example.com, with spaces or commas between',
  read(text) {
    const listed = text
      .toLowerCase()
      .split(/[\s,]+/)
      .map((site) => site.replace(/\/$/, ''));
    const others = listed.filter((site) => !/^('self'|self|)$/.test(site));
    return others.every((site) => SITE.test(site)) ? others : undefined;
  },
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

  // Not quoted in the error, since it may hold a password.
  const databaseUrl = env.DATABASE_URL?.trim() || undefined;
  if (databaseUrl && !isPostgresqlUrl(databaseUrl)) throw new OperatorError(`DATABASE_URL must be ${POSTGRESQL_URL}.`);
  return {
    port: read(port, '--port', flags.port) ?? read(port, 'PORT') ?? 3000,
    host: read(someText, '--host', flags.host) ?? read(someText, 'HOST') ?? '127.0.0.1',
    dataDir: read(someText, '--data-dir', flags.dataDir) ?? read(someText, 'DATA_DIR') ?? './data',
    databaseUrl,
    keepReplaysDays: read(days, 'KEEP_REPLAYS_DAYS'),
    trustProxy: read(proxies, 'TRUST_PROXY') ?? false,
    internalUrl: read(originLike('http://10.0.0.5:3000'), 'INTERNAL_URL'),
    publicUrl: read(originLike('https://games.example.com'), 'PUBLIC_URL'),
    frameAncestors: read(sites, 'FRAME_ANCESTORS'),
    logLevel: read(oneOf(LOG_LEVELS), 'LOG_LEVEL') ?? 'info',
    rateLimit: read(oneOf(['on', 'off']), 'RATE_LIMIT') !== 'off',
  };
}
