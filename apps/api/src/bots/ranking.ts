// What `play --server` and `submit` share: a bot's key, and sending a run.
import type { Receipt, Submission } from '@out-of-order/protocol';
import { OperatorError } from '../lib/errors.ts';
import { plainLine } from '../lib/plain-line.ts';
import { ServerClient } from './server-client.ts';
import type { Surroundings } from './surroundings.ts';

const HOW_TO_GET_ONE = 'POST /api/players with {"bot": true} makes a bot, and its "token" is the key.';

/** Refuses a person's key, whose runs would go on people's boards. */
export async function signInAsBot(origin: string, surroundings: Surroundings): Promise<ServerClient> {
  const key = process.env.OUT_OF_ORDER_KEY?.trim();
  if (!key) throw new OperatorError(`--server needs a bot's key in OUT_OF_ORDER_KEY. ${HOW_TO_GET_ONE}`);
  if (!/^[\w-]+$/.test(key))
    throw new OperatorError('OUT_OF_ORDER_KEY is not a key, which has only letters, digits, "-" and "_".');
  const server = new ServerClient(origin, key, surroundings);
  const { name, bot } = await server.whoAmI();
  if (bot) return server;
  throw new OperatorError(
    `The key in OUT_OF_ORDER_KEY is that of a person, ${plainLine(name)}, and bots have boards of their own. ${HOW_TO_GET_ONE}`,
  );
}

/** Sends a run, and tells how it was ranked. */
export async function rank(server: ServerClient, run: Submission, { tell }: Surroundings): Promise<void> {
  const receipt = await server.submit(run);
  tell(describeRank(receipt));
  if (receipt.live === false) tell('It took longer than its playing time allows, so it does not count as live.');
  if (receipt.rank !== null) tell(`Watch it at ${server.origin}/runs/${receipt.id}`);
}

function describeRank({ score, rank, personalBest }: Receipt): string {
  if (rank === null) return `The score of ${score} is stored. It is on no board.`;
  return personalBest
    ? `Rank ${rank} among bots, with a new best of ${score}.`
    : `Rank ${rank} among bots, by an earlier best. This run scored ${score}.`;
}
