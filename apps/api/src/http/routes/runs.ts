import type { DescribedGame } from '@out-of-order/engine';
import { AnyReplayFile, AnySubmission, Id, MAX_BODY_BYTES, Receipt, RunSummary } from '@out-of-order/protocol';
import * as z from 'zod/mini';
import type { Database } from '../../database/database.ts';
import { readReplay, readRun } from '../../runs/runs.ts';
import type { Submissions } from '../../runs/submit.ts';
import type { App } from '../fastify.ts';
import { type Guards, playerOf, visitorOf } from '../guards.ts';
import { MAY_HAVE_TOKEN, NEEDS_TOKEN, problems } from '../openapi.ts';
import { UploadPace } from '../upload-pace.ts';

const params = z.object({ id: Id });

interface Dependencies {
  readonly games: readonly DescribedGame[];
  readonly database: Database;
  readonly submissions: Submissions;
  clock(): Date;
}

export function runRoutes(app: App, guards: Guards, { games, database, submissions, clock }: Dependencies): void {
  app.register(async (scope: App) => submissionRoute(scope, guards, submissions));

  app.get(
    '/api/runs/:id',
    {
      onRequest: guards.maybePlayer,
      schema: {
        summary: "One run. A tournament's needs the token of a member of its league.",
        security: MAY_HAVE_TOKEN,
        params,
        response: { 200: RunSummary, ...problems('not-found') },
      },
    },
    (request) => readRun(database, request.params.id, { playerId: visitorOf(request)?.id }),
  );

  app.get(
    '/api/runs/:id/replay',
    {
      onRequest: guards.maybePlayer,
      schema: {
        summary:
          "A run's replay file. A puzzle's goes to its player alone, and so does a daily one until an hour after its day. A tournament's goes to its league, once its round is over.",
        security: MAY_HAVE_TOKEN,
        params,
        response: { 200: AnyReplayFile, ...problems('replay-withheld', 'not-found') },
      },
    },
    (request) => readReplay(database, games, request.params.id, { playerId: visitorOf(request)?.id }, clock()),
  );
}

/** Its body stays bytes until the verifier reads it, because parsing a long one would hold up the main thread. */
function submissionRoute(scope: App, guards: Guards, submissions: Submissions): void {
  const pace = new UploadPace();
  scope.removeAllContentTypeParsers();
  scope.addContentTypeParser('application/json', { parseAs: 'buffer' }, (_request, body, done) => done(null, body));

  scope.post(
    '/api/runs',
    {
      onRequest: guards.goodStanding,
      // A body that is too large is refused unread, and at once.
      async preParsing(request) {
        const bytes = Number(request.headers['content-length'] ?? 0);
        if (bytes <= MAX_BODY_BYTES) await pace.awaitTurn(playerOf(request).id, bytes);
      },
      validatorCompiler: () => () => true,
      schema: {
        summary: 'Submit a run. Sending the same one again gives 200 and the same id.',
        security: NEEDS_TOKEN,
        body: AnySubmission,
        response: {
          200: Receipt,
          201: Receipt,
          ...problems(
            'unauthorized',
            'banned',
            'not-found',
            'ticket-used',
            'round-closed',
            'ticket-expired',
            'too-large',
            'invalid-replay',
            'score-mismatch',
            'too-early',
          ),
        },
      },
    },
    async (request, reply) => {
      const body = request.body instanceof Uint8Array ? request.body : new Uint8Array();
      if (!request.headers['content-length']) await pace.awaitTurn(playerOf(request).id, body.length);
      const { receipt, isNew } = await submissions.submit(playerOf(request).id, body);
      return reply.status(isNew ? 201 : 200).send(receipt);
    },
  );
}
