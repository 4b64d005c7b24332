import type { Rules } from '@out-of-order/games/roguelike';
import type { JSX } from 'preact';
import { Drawing } from '../../../ui/widgets/icon.tsx';
import { coolerView } from '../mechanics/cooler.tsx';
import { copierView } from '../mechanics/copier.tsx';
import { signed } from '../moves.ts';
import { words } from '../words.ts';
import { NightIcon } from './icons.tsx';

const MACHINES_WITH_CARDS = [
  { kind: 'copier', card: copierView.card },
  { kind: 'cooler', card: coolerView.card },
] as const;

export function Legend({ rules }: { rules: Rules }): JSX.Element {
  const { gain } = rules.snacks;
  const { damage } = rules.enemies;
  const figures = [
    ...[...new Set(rules.snacks.mix)].map((kind) => ({ kind, figure: gain[kind] })),
    ...(['vacuum', 'shredder'] as const)
      .filter((kind) => rules.mechanics.includes(kind))
      .map((kind) => ({ kind, figure: -damage[kind] })),
  ];

  return (
    <section class="card night legend" aria-label={words.legend}>
      <div class="caption">{words.legend}</div>
      <ul>
        {figures.map(({ kind, figure }) => (
          <li key={kind} data-tone={figure < 0 ? 'bad' : 'good'}>
            <NightIcon name={kind} />
            <span>{words.things[kind]}</span>
            <b>{signed(figure)}</b>
          </li>
        ))}
        {MACHINES_WITH_CARDS.filter(({ kind }) => rules.mechanics.includes(kind)).map(({ kind, card }) => (
          <li key={kind} data-tone="bad">
            <Drawing>{card?.Picture()}</Drawing>
            <span>{words.things[kind]}</span>
            <b>{signed(-damage[kind])}</b>
          </li>
        ))}
        {(['stepHere', 'hurtsHere', 'skull', 'nextStep', 'exit'] as const).map((mark) => (
          <li key={mark} class="mark" data-mark={mark}>
            <NightIcon name={mark} />
            <span>{words[mark]}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}
