/** Values to try for each setting. The default is among them, so that it is pinned too. */
export const SETTING_SAMPLES: Readonly<Record<string, readonly string[]>> = {
  PORT: ['', '0', '3000', '65535'],
  HOST: ['127.0.0.1', '0.0.0.0', '::'],
  DATA_DIR: ['./data', 'scores'],
  DATABASE_URL: ['', 'postgresql://user:password@host/database', 'postgres://host/database'],
  KEEP_REPLAYS_DAYS: ['', '1', '99999'],
  TRUST_PROXY: ['false', 'true', '2', '10.0.0.0/8,::1', '10.0.0.0/8, ::1'],
  LOG_LEVEL: ['silent', 'fatal', 'error', 'warn', 'info', 'debug', 'trace', 'DEBUG'],
  RATE_LIMIT: ['on', 'off', 'OFF'],
};
