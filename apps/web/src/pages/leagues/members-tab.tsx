import { isolateName, type Member } from '@out-of-order/protocol';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { words } from '../../language/words.ts';
import { useServices } from '../../ui/services.ts';
import { Avatar } from '../../ui/widgets/avatar.tsx';
import { DialogButton } from '../../ui/widgets/dialog.tsx';
import { Icon } from '../../ui/widgets/icon.tsx';
import { PlayerName } from '../../ui/widgets/player-name.tsx';
import { Trophies } from '../boards/trophies.tsx';
import { playerPath } from '../paths.ts';
import { NameForm } from '../players/name-form.tsx';
import { KeepYourPlace } from '../players/passkeys.tsx';
import type { LeagueView } from './league-view.ts';
import { useFirstRows } from './use-first-rows.tsx';
import { useLeaguesApi } from './use-leagues-api.ts';
import { inOurWords } from './use-request.ts';
import { leagueWords as says } from './words.ts';

const WELCOMED = 'leagues.welcome';

/** On the first visit to any league. A new player has a made-up name, by which no colleague would know them. */
export function Welcome(): JSX.Element | null {
  const { memory } = useServices();
  const player = memory.identity.value;
  const [isShown, setShown] = useState(!memory.lessons.value.includes(WELCOMED));
  const [nameAtFirst] = useState(player?.name);
  useLayoutEffect(() => memory.noteLearnt(WELCOMED), []);
  if (!isShown || !player) return null;
  return (
    <div class="welcome">
      <p>{says.welcome}</p>
      <button type="button" class="plain-button" aria-label={words.dismiss} onClick={() => setShown(false)}>
        <Icon name="close" />
      </button>
      <NameForm key={player.id} player={player} />
      {player.name !== nameAtFirst && <KeepYourPlace />}
    </div>
  );
}

export function MembersTab(view: LeagueView): JSX.Element {
  const { league, isOwner } = view;
  const player = useServices().memory.identity.value;
  const [members, showAll] = useFirstRows(league.members, ({ id }) => id);
  const [managed, setManaged] = useState<string>();
  return (
    <>
      {player && <NameForm key={player.id} player={player} />}
      <KeepYourPlace />
      <h2 class="caption">{says.members(league.members.length)}</h2>
      <ul class="members">
        {members.map((member) => (
          <li key={member.id}>
            <a href={playerPath(member.id)}>
              <Avatar look={member.look} id={member.id} />
              <PlayerName player={member} />
              <Trophies count={member.trophies} />
              {member.id === league.owner && <span class="tag">{says.owner}</span>}
            </a>
            {isOwner && member.id !== league.owner && (
              <button
                type="button"
                class="plain-button"
                aria-label={says.manage.member(member.name)}
                aria-expanded={managed === member.id}
                onClick={() => setManaged(managed === member.id ? undefined : member.id)}
              >
                <Icon name="more" />
              </button>
            )}
            {isOwner && managed === member.id && <MemberButtons {...view} member={member} />}
          </li>
        ))}
      </ul>
      {showAll}
    </>
  );
}

function MemberButtons({ league, member, refresh }: LeagueView & { member: Member }): JSX.Element {
  const api = useLeaguesApi();
  const { handOver, handOverWarning, remove, removeWarning } = says.manage;
  const name = isolateName(member.name);
  return (
    <div class="actions">
      <DialogButton
        title={handOver}
        confirm={handOver}
        onConfirm={() => api.change(league.id, { owner: member.id }).then(refresh, inOurWords())}
      >
        <p>{handOverWarning(name)}</p>
      </DialogButton>
      <DialogButton
        title={remove}
        confirm={remove}
        isDestructive
        onConfirm={() => api.removeMember(league.id, member.id).then(refresh, inOurWords())}
      >
        <p>{removeWarning(name)}</p>
      </DialogButton>
    </div>
  );
}
