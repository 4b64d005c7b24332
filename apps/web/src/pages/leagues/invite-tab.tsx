import type { League } from '@out-of-order/protocol';
import type { JSX } from 'preact';
import { CopyButton } from '../../ui/widgets/copy-button.tsx';
import { Drawing } from '../../ui/widgets/icon.tsx';
import { isOnlyForThisComputer, joinPath, linkTo, tvPath } from '../paths.ts';
import { QrCode } from '../qr-code.tsx';
import { leagueWords } from './words.ts';

export function InviteTab({ league }: { league: League }): JSX.Element {
  const says = leagueWords.invite;
  return (
    <>
      <CodeCard code={league.code} />
      <h2 class="caption">{says.tv}</h2>
      <p class="aside">
        {says.tvMeans} {league.tvShowsCode && says.tvHasCode}
      </p>
      <TvButtons league={league} />
    </>
  );
}

/** The code, the link and the QR code, which all lead to the same league. */
export function CodeCard({ code }: { code: string }): JSX.Element {
  const says = leagueWords.invite;
  const link = linkTo(joinPath(code));
  return (
    <>
      <div class="league-code">
        <QrCode text={link} label={says.qrCode} />
        <p class="caption">{says.scan}</p>
        <b translate={false}>{code}</b>
        <CopyButton label={says.copyLink} text={() => link} />
      </div>
      <p class="aside">{isOnlyForThisComputer(link) ? says.onlyThisComputer : says.means}</p>
    </>
  );
}

export function TvButtons({ league: { tvKey } }: { league: League }): JSX.Element {
  const says = leagueWords.invite;
  return (
    <div class="actions">
      <a class="button" href={tvPath(tvKey)} target="_blank" rel="noopener">
        <Drawing>
          <path d="M24 36v7M14 43h20" stroke-width="4" />
          <rect x="4" y="8" width="40" height="28" rx="4" fill="#8fd6d0" stroke-width="4" />
        </Drawing>
        {says.openTv}
      </a>
      <CopyButton label={says.copyTv} text={() => linkTo(tvPath(tvKey))} />
    </div>
  );
}
