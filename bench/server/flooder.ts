// The process behind `flood.ts`.

import { once } from 'node:events';
import type { FloodPlan } from './flood.ts';

const [{ url, tokens, inputs, connectionsEach, mostEach }] = (await once(process, 'message')) as [FloodPlan];
const start = JSON.stringify(inputs.slice(0, -2)).slice(0, -1);
const statuses: number[] = [];
let isOver = false;
let serial = 0;

async function keepSending(token: string): Promise<void> {
  for (let sent = 0; sent < mostEach / connectionsEach && !isOver; sent++) {
    // No two logs end alike, or the server would remember its verdict.
    serial++;
    const ending = `[${serial % 250},1],[${Math.floor(serial / 250) % 250},1]`;
    const response = await fetch(`${url}/api/runs`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', authorization: `Bearer ${token}` },
      body: `{"ticket":"${token}","score":0,"inputs":${start},${ending}]}`,
    });
    await response.arrayBuffer();
    if (statuses.push(response.status) === tokens.length) process.send?.('under way');
  }
}

const senders = tokens.flatMap((token) => Array.from({ length: connectionsEach }, () => keepSending(token)));
const ranOut = await Promise.race([Promise.all(senders).then(() => true), once(process, 'message').then(() => false)]);
isOver = true;
// Requests under way are awaited, so that none of them falls in the next measurement.
await Promise.all(senders);
process.send?.({ statuses: [...new Set(statuses)], ranOut }, () => process.disconnect());
