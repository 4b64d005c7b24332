import { TOKEN_BYTES } from '@out-of-order/protocol';
import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { PlayerMemory } from '../storage/player-memory.ts';
import { type Api, ifTokenUnknown, isProblem } from './api.ts';

/**
 * A player's token over time: how it is replaced, and how to get from an old one to the one that works.
 * The pages call a token the "player key".
 */
export class Tokens {
  /** Whether the server has turned this browser's token down. It was replaced elsewhere, or its player was deleted. */
  readonly isStale: ReadonlySignal<boolean>;
  /** Counts the replacements that this tab has finished, which may be long after they were asked for. */
  readonly replacementsDone = signal(0);
  readonly #refused = signal<string | undefined>(undefined);
  readonly #api: Api;
  readonly #memory: PlayerMemory;

  constructor(api: Api, memory: PlayerMemory) {
    this.#api = api;
    this.#memory = memory;
    const { identity } = memory;
    this.isStale = computed(() => identity.value !== undefined && identity.value.token === this.#refused.value);
  }

  /** Whether a token is this browser's player's, now or earlier. */
  isOwn(token: string): boolean {
    return this.#latestFor(token) === this.#memory.identity.refresh()?.token;
  }

  /** Makes a request with the latest of this token's successors. */
  async withLatest<Answer>(token: string, request: (token: string) => Promise<Answer>): Promise<Answer> {
    const latest = this.#latestFor(token);
    try {
      return await request(latest);
    } catch (error) {
      if (!isProblem(error, 'unauthorized')) throw error;
      await this.finishReplacement();
      if (this.#latestFor(token) !== latest) return this.withLatest(token, request);
      if (this.#memory.identity.refresh()?.token === latest) this.#refused.value = latest;
      throw error;
    }
  }

  /** Asking twice, from any tab, asks for the same new token. Says whether that token now works. */
  async replace(old: string): Promise<boolean> {
    const { nextToken } = this.#memory;
    if (nextToken.refresh()?.old !== old) nextToken.write({ old, token: makeToken() });
    await this.finishReplacement();
    return this.#latestFor(old) !== old;
  }

  /** Finishes a replacement that was begun, whatever became of the earlier requests for it. */
  async finishReplacement(): Promise<void> {
    const { identity, keptTokenOf, nextToken } = this.#memory;
    const next = nextToken.refresh();
    if (!next) return;
    const { old, token } = next;
    const player =
      (await this.#api.replaceToken(old, token).catch(ifTokenUnknown)) ??
      (await this.#api.readOwnPlayer(token).catch(ifTokenUnknown));
    if (player) this.noteSuccessor(old, token);
    else this.#refused.value = old;
    if (player && identity.refresh()?.token === old) {
      identity.write({ ...player, token });
      keptTokenOf.write('');
      this.replacementsDone.value++;
    }
    if (nextToken.refresh()?.token === token) nextToken.forget();
  }

  noteSuccessor(old: string, token: string): void {
    const { replacedTokens } = this.#memory;
    const earlier = Object.entries(replacedTokens.refresh()).map(([each, next]) => [each, next === old ? token : next]);
    replacedTokens.write({ ...Object.fromEntries(earlier), [old]: token });
  }

  #latestFor(token: string): string {
    return this.#memory.replacedTokens.refresh()[token] ?? token;
  }
}

/** Undoes what mail, chat and notes do to a token: line breaks, spaces, invisible characters and quotes. */
export function tidyToken(pasted: string): string {
  return pasted.replace(/[\s\p{Cf}\p{Quotation_Mark}`]/gu, '');
}

export function makeToken(): string {
  const base64 = btoa(String.fromCharCode(...crypto.getRandomValues(new Uint8Array(TOKEN_BYTES))));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}
