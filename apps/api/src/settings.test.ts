import { describe, expect, test } from 'vitest';
import { readSettings } from './settings.ts';

describe('settings', () => {
  test('have defaults, and a flag wins over its own setting', () => {
    expect(readSettings({}, {})).toEqual({
      port: 3000,
      host: '127.0.0.1',
      dataDir: './data',
      trustProxy: false,
      logLevel: 'info',
      rateLimit: true,
    });
    const env = { PORT: 'bad', DATA_DIR: 'kept', TRUST_PROXY: '192.0.2.0/24, ::1', RATE_LIMIT: 'off' };
    expect(readSettings({ port: '4000' }, env)).toMatchObject({
      port: 4000,
      dataDir: 'kept',
      trustProxy: ['192.0.2.0/24', '::1'],
      rateLimit: false,
    });
  });

  test('addresses are read as people write them', () => {
    const env = {
      PUBLIC_URL: ' HTTPS://Games.Example.com/ ',
      FRAME_ANCESTORS: "'self' https://Intranet.example/, *.example.org  http://wiki:8080",
    };
    expect(readSettings({}, env)).toMatchObject({
      publicUrl: 'https://games.example.com',
      frameAncestors: ['https://intranet.example', '*.example.org', 'http://wiki:8080'],
    });
  });

  test.each([
    ['PUBLIC_URL', 'games.example.com'],
    ['PUBLIC_URL', 'https://example.com/games'],
    ['FRAME_ANCESTORS', 'https://intranet.example; script-src *'],
    ['FRAME_ANCESTORS', 'https://intranet.example/news'],
    ['PORT', '65536'],
    ['LOG_LEVEL', 'loud'],
    ['RATE_LIMIT', 'maybe'],
    ['TRUST_PROXY', '192.0.2.0/33'],
    ['DATABASE_URL', 'mysql://localhost/scores'],
    ['KEEP_REPLAYS_DAYS', '0'],
    ['INTERNAL_URL', '10.0.0.5:3000'],
    ['INTERNAL_URL', 'http://10.0.0.5/games'],
  ])('%s=%s is refused by name', (name, value) => {
    expect(() => readSettings({}, { [name]: value })).toThrow(name);
  });
});
