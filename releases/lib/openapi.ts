import { BuiltServer } from '../../scripts/lib/built-server.ts';
import type { OpenApiDocument } from './openapi-breaks.ts';

/** The document that a built checkout serves. */
export async function readOpenApi(checkout: string): Promise<OpenApiDocument> {
  const server = await new BuiltServer(0, { checkout }).start();
  try {
    return await (await fetch(`${server.url}/api/openapi.json`)).json();
  } finally {
    await server.destroy();
  }
}
