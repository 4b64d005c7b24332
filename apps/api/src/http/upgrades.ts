import { IncomingMessage } from 'node:http';

const SOCKET_PATH = /^\/api\/rooms\/[\w-]{1,32}\/socket(\?|$)/;
const ASKS_TO_UPGRADE = Symbol('asks to upgrade');

/**
 * Once a server takes upgrades, Node treats every request that asks for one so, and never reads its body. Some HTTP
 * clients, such as Java's, ask for HTTP/2 on ordinary requests. With this class only a room's socket is an upgrade.
 */
export class SocketAwareRequest extends IncomingMessage {
  declare [ASKS_TO_UPGRADE]: boolean;

  get upgrade(): boolean {
    if (!this[ASKS_TO_UPGRADE] || this.method === 'CONNECT') return this[ASKS_TO_UPGRADE];
    return this.method === 'GET' && SOCKET_PATH.test(this.url ?? '') && /^websocket$/i.test(this.headers.upgrade ?? '');
  }

  set upgrade(isAsked: boolean) {
    this[ASKS_TO_UPGRADE] = isAsked;
  }
}
