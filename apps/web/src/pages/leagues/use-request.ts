import { useRef, useState } from 'preact/hooks';
import { ApiError } from '../../online/api.ts';
import { makeToken } from '../../online/tokens.ts';
import { explainFailure, Refusal } from '../../ui/explain-failure.ts';
import { leagueWords } from './words.ts';

/** For `catch`: puts a league's refusal into the player's words. `more` has those that depend on what was asked. */
export function inOurWords(more: Readonly<Record<string, string>> = {}): (error: unknown) => never {
  return (error) => {
    const sentences: Readonly<Record<string, unknown>> = { ...leagueWords.problems, ...more };
    const sentence = error instanceof ApiError && sentences[error.problem?.code ?? ''];
    throw typeof sentence === 'string' ? new Refusal(sentence) : error;
  };
}

export interface Request {
  readonly isBusy: boolean;
  readonly failure: string | undefined;
  /** Does nothing while an earlier one is under way, so pressing twice sends once. */
  send(work: () => Promise<unknown>): void;
}

export function useRequest(): Request {
  const isUnderWay = useRef(false);
  const [state, setState] = useState<Omit<Request, 'send'>>({ isBusy: false, failure: undefined });
  async function send(work: () => Promise<unknown>): Promise<void> {
    if (isUnderWay.current) return;
    isUnderWay.current = true;
    setState({ isBusy: true, failure: undefined });
    const failure = await work()
      .catch(inOurWords())
      .then(() => undefined, explainFailure);
    isUnderWay.current = false;
    setState({ isBusy: false, failure });
  }
  return { ...state, send };
}

/** Gives a function that names a request. Asking for the same thing again, after a lost answer, then makes no second one. */
export function useRequestIds(): (asked: string) => string {
  const [ids] = useState(() => new Map<string, string>());
  return (asked) => {
    const id = ids.get(asked) ?? makeToken();
    ids.set(asked, id);
    return id;
  };
}
