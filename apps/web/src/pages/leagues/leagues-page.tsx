import { LEAGUE_LIMITS, LONGEST_TYPED_CODE, NAME_LENGTH, readLeagueCode } from '@out-of-order/protocol';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useLocation } from 'preact-iso/router';
import { words } from '../../language/words.ts';
import { explainFailure, Refusal } from '../../ui/explain-failure.ts';
import { useLoaded } from '../../ui/hooks.ts';
import { useServices } from '../../ui/services.ts';
import { HomeLink } from '../../ui/widgets/home-button.tsx';
import { Icon } from '../../ui/widgets/icon.tsx';
import { MenuPage } from '../../ui/widgets/menu-page.tsx';
import { TextField } from '../../ui/widgets/text-field.tsx';
import { leaguePath } from '../paths.ts';
import { ComingBack, useJoin } from './joining.tsx';
import { useLeaguesApi } from './use-leagues-api.ts';
import { inOurWords, useRequest, useRequestIds } from './use-request.ts';
import { leagueWords as says } from './words.ts';
import './leagues.css';

export function LeaguesPage(): JSX.Element {
  const api = useLeaguesApi();
  const { route } = useLocation();
  const join = useJoin();
  const loading = useLoaded(() => api.list(), [useServices().memory.identity.value?.token]);
  const leagues = loading.status === 'loaded' ? loading.value : [];
  const idOf = useRequestIds();

  async function make(name: string): Promise<void> {
    const refusals = inOurWords({ 'limit-reached': says.problems.tooManyLeagues(LEAGUE_LIMITS.perPlayer) });
    route(leaguePath((await api.create({ name, requestId: idOf(name) }).catch(refusals)).id));
  }

  async function joinBy(typed: string): Promise<void> {
    const code = readLeagueCode(typed);
    if (!code) throw new Refusal(says.problems.notACode);
    await join(code);
  }

  return (
    <MenuPage title={words.leagues}>
      <h1>{words.leagues}</h1>
      <div class="scrolls leagues">
        <p>{says.pitch}</p>
        {leagues.length > 0 && <h2 class="caption">{says.yours}</h2>}
        {loading.status === 'failed' && <p role="alert">{explainFailure(loading.error)}</p>}
        {leagues.map(({ id, name, memberCount, running }) => (
          <a key={id} class="button choice" href={leaguePath(id)}>
            <Icon name="podium" />
            <span>
              <bdi>{name}</bdi>
              <small>
                {says.members(memberCount)}
                {running && (
                  <>
                    {` · ${says.tournament.underWay}: `}
                    <bdi>{running}</bdi>
                  </>
                )}
              </small>
            </span>
          </a>
        ))}
        <LineForm
          id="league-name"
          label={says.make}
          example={says.nameExample}
          limit={NAME_LENGTH.most}
          confirm={says.makeConfirm}
          onSubmit={make}
        />
        <LineForm
          id="league-code"
          label={says.haveCode}
          example="WDJB-MJHT"
          limit={LONGEST_TYPED_CODE}
          confirm={says.join}
          isCode
          onSubmit={joinBy}
        />
        <ComingBack />
      </div>
      <div class="actions">
        <HomeLink />
      </div>
    </MenuPage>
  );
}

interface LineFormProps {
  readonly id: string;
  readonly label: string;
  readonly example: string;
  readonly limit: number;
  readonly confirm: string;
  readonly isCode?: boolean;
  onSubmit(text: string): Promise<void>;
}

function LineForm({ id, label, example, limit, confirm, isCode, onSubmit }: LineFormProps): JSX.Element {
  const [text, setText] = useState('');
  const { isBusy, failure, send } = useRequest();
  const submit = (typed: string): void => send(() => onSubmit(typed));
  return (
    <form
      class="line-form"
      onSubmit={(event) => {
        event.preventDefault();
        submit(text);
      }}
    >
      <label class="caption" for={id}>
        {label}
      </label>
      <TextField
        id={id}
        title={label}
        value={text}
        limit={limit}
        placeholder={example}
        required
        autocapitalize={isCode ? 'characters' : 'words'}
        spellcheck={false}
        enterkeyhint="go"
        aria-invalid={failure !== undefined}
        onText={setText}
        onDone={submit}
      />
      <button type="submit" class={isCode ? 'button' : 'button primary'} aria-disabled={isBusy}>
        {confirm}
      </button>
      {failure && <p role="alert">{failure}</p>}
    </form>
  );
}
