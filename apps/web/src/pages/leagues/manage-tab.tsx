import { isolateName, NAME_LENGTH } from '@out-of-order/protocol';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useLocation } from 'preact-iso/router';
import { words } from '../../language/words.ts';
import { isProblem } from '../../online/api.ts';
import { useServices } from '../../ui/services.ts';
import { DialogButton } from '../../ui/widgets/dialog.tsx';
import { LabelledField } from '../../ui/widgets/text-field.tsx';
import { LEAGUES } from '../paths.ts';
import { ReportButton } from '../players/report-button.tsx';
import type { LeagueView } from './league-view.ts';
import { useLeaguesApi } from './use-leagues-api.ts';
import { inOurWords, useRequest } from './use-request.ts';
import { leagueWords } from './words.ts';
import '../settings/settings.css';

export function ManageTab({ league, isOwner, refresh }: LeagueView): JSX.Element {
  const says = leagueWords.manage;
  const api = useLeaguesApi();
  const { memory, notices } = useServices();
  const { route } = useLocation();
  const ownId = memory.identity.value?.id ?? '';
  const successor = league.members.find(({ id }) => id !== ownId);

  async function announce(change: Promise<unknown>): Promise<void> {
    await change.catch(inOurWords());
    notices.announce(says.done);
    refresh();
  }

  /** A league that is out of reach already, after a lost answer, is as good as left. */
  async function goAway(change: Promise<unknown>): Promise<void> {
    await change.catch((error: unknown) => isProblem(error, 'not-found') || inOurWords()(error));
    route(LEAGUES, true);
  }

  return (
    <>
      {isOwner && (
        <>
          <ShowsCodeSwitch league={league} refresh={refresh} />
          <div class="actions">
            <DialogButton
              title={says.rename}
              confirm={words.saveName}
              onConfirm={(form) => announce(api.change(league.id, { name: String(form.get('name')) }))}
            >
              <LabelledField
                label={leagueWords.name}
                name="name"
                atFirst={league.name}
                limit={NAME_LENGTH.most}
                isRequired
              />
            </DialogButton>
          </div>
          <h2 class="caption">{says.ifLeaked}</h2>
          <div class="actions">
            <DialogButton
              title={says.replaceCode}
              confirm={says.replace}
              onConfirm={() => announce(api.replace(league.id, 'code'))}
            >
              <p>{says.replaceCodeWarning}</p>
              {league.tvShowsCode && <p>{says.tvWillShowCode}</p>}
            </DialogButton>
            <DialogButton
              title={says.replaceTv}
              confirm={says.replace}
              onConfirm={() => announce(api.replace(league.id, 'tv-key'))}
            >
              <p>{says.replaceTvWarning}</p>
            </DialogButton>
          </div>
        </>
      )}
      <h2 class="caption">{says.leaving}</h2>
      <div class="actions">
        <DialogButton
          title={says.leave}
          confirm={says.leave}
          onConfirm={() => goAway(api.removeMember(league.id, ownId))}
        >
          <p>{successor ? says.leaveWarning : says.lastOne}</p>
          {isOwner && successor && <p>{says.successor(isolateName(successor.name))}</p>}
        </DialogButton>
        {isOwner ? (
          <DialogButton
            title={says.delete}
            confirm={says.deleteConfirm}
            isDestructive
            onConfirm={() => goAway(api.delete('leagues', league.id))}
          >
            <p>{says.deleteWarning}</p>
          </DialogButton>
        ) : (
          <ReportButton subject={{ league: league.id }} />
        )}
      </div>
    </>
  );
}

function ShowsCodeSwitch({ league, refresh }: Omit<LeagueView, 'isOwner'>): JSX.Element {
  const api = useLeaguesApi();
  const { failure, send } = useRequest();
  /** What was asked for, which stands until the league has been read again. */
  const [asked, setAsked] = useState<{ of: unknown; tvShowsCode: boolean }>();
  function change(tvShowsCode: boolean): void {
    send(async () => {
      setAsked({ of: league, tvShowsCode });
      await api.change(league.id, { tvShowsCode }).finally(refresh);
    });
  }
  return (
    <>
      <label class="setting">
        {leagueWords.manage.showsCode}
        <input
          type="checkbox"
          checked={asked?.of === league && !failure ? asked.tvShowsCode : league.tvShowsCode}
          onChange={({ currentTarget }) => change(currentTarget.checked)}
        />
      </label>
      {failure && <p role="alert">{failure}</p>}
    </>
  );
}
