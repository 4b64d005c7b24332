// Each comparison is tried on a pin that is broken on purpose, and on one that has only grown.

import { describe, expect, test } from 'vitest';
import { answerBreaks } from './lib/answer-breaks.ts';
import { commandBreaks } from './lib/commands.ts';
import { exportBreaks } from './lib/export-breaks.ts';
import { openApiBreaks } from './lib/openapi-breaks.ts';
import { Release } from './lib/releases.ts';

const release = new Release('f9e7321');
const schemaOf = ({ content }) => content['application/json'].schema;
const ticketRequest = ({ paths }) => schemaOf(paths['/api/tickets'].post.requestBody);
const ticket = ({ paths }) => schemaOf(paths['/api/tickets'].post.responses[201]);
const boardQuery = ({ paths }) => paths['/api/boards/{game}/{variant}'].get.parameters;
const engine = (exports) => exports['@out-of-order/engine'];

describe.each([
  {
    file: 'openapi.json',
    compare: openApiBreaks,
    breaks: [
      ['the route is gone', ({ paths }) => delete paths['/api/daily']],
      ['201 is gone', ({ paths }) => delete paths['/api/runs'].post.responses[201]],
      ['seed is gone', (api) => delete ticket(api).properties.seed],
      ['seed may now be string', (api) => Object.assign(ticket(api).properties.seed, { type: 'string' })],
      [
        'inputs is gone',
        ({ paths }) => {
          const { properties } = schemaOf(paths['/api/runs/{id}/replay'].get.responses[200]);
          Object.assign(properties, { format: { type: 'number', enum: [2] }, inputs: undefined });
        },
      ],
      ['id is now optional', (api) => ticket(api).required.shift()],
      ['daily is now required', (api) => ticketRequest(api).required.push('daily')],
      ['tighter maxLength', (api) => Object.assign(ticketRequest(api).properties.game, { maxLength: 8 })],
      [
        'may no longer be "daily"',
        (api) =>
          boardQuery(api)
            .find(({ name }) => name === 'period')
            .schema.enum.pop(),
      ],
      ['with no token', ({ paths }) => Object.assign(paths['/api/games'].get, { security: [{ token: [] }] })],
    ],
    grow(api) {
      api.paths['/api/new'] = api.paths['/api/games'];
      ticket(api).properties.motto = { type: 'string' };
      ticketRequest(api).properties.motto = { type: 'string' };
      boardQuery(api)
        .find(({ name }) => name === 'period')
        .schema.enum.push('month');
    },
  },
  {
    file: 'commands.json',
    compare: commandBreaks,
    breaks: [
      ['the command is gone', (commands) => delete commands['out-of-order recheck']],
      ['--port is gone', (commands) => delete commands['out-of-order serve'].flags['--port']],
      ['--json now takes', (commands) => Object.assign(commands['out-of-order verify'].flags, { '--json': '<file>' })],
      ['<why> is now needed', (commands) => commands['out-of-order moderate ban'].arguments.push('<why>')],
    ],
    grow(commands) {
      commands['out-of-order serve'].flags['--open'] = '';
      commands['out-of-order moderate ban'].arguments.push('[why]');
    },
  },
  {
    file: 'exports.json',
    compare: exportBreaks,
    breaks: [
      ['verify is gone', (exports) => delete engine(exports).verify],
      ['verify now needs 3 arguments', (exports) => engine(exports).verify.needs++],
      ['Run has lost allows', (exports) => engine(exports).Run.members.shift()],
      ['no longer of the kind number', (exports) => Object.assign(engine(exports).GIVE_UP, { kind: 'function' })],
    ],
    grow(exports) {
      engine(exports).Run.members.push('rewind');
      engine(exports).verify.needs--;
    },
  },
  {
    file: 'verdicts.json',
    compare: answerBreaks,
    breaks: [
      ['score was', (verdicts) => verdicts['printers-classic.json'].score++],
      ['and is gone', (verdicts) => delete verdicts['printers-classic.json'].hash],
      ['events has lost', (verdicts) => verdicts['printers-classic.json'].events.pop()],
    ],
    grow(verdicts) {
      verdicts['printers-classic.json'].medal = 'gold';
      verdicts['printers-classic.json'].events.push({ event: 'new' });
    },
  },
])('$file', ({ file, compare, breaks, grow }) => {
  function breaksAfter(change) {
    const changed = release.json(file);
    change(changed);
    return compare(release.json(file), changed);
  }

  test.each(breaks)('a break is found: %s', (words, change) => {
    expect(breaksAfter(change)).toEqual([expect.stringContaining(words)]);
  });

  test('an addition is no break', () => {
    expect(breaksAfter(grow)).toEqual([]);
  });
});
