import { STEPS_PER_SECOND } from '@out-of-order/engine';
import { ayesOf, stepsLeftInShift, votes } from '@out-of-order/games/printers';
import type { JSX } from 'preact';
import { type Language, language, type Translation } from '../../../language/language.ts';
import { SPRAYS } from '../../../office/sprays.ts';
import { arpeggio } from '../../../play/cues.ts';
import { useWatched } from '../../../play/use-watched.ts';
import { PALETTE } from '../../../stage/palette.ts';
import type { Sound, Tone } from '../../../stage/sound/speaker.ts';
import { Bulletin } from '../../../ui/hud/readout.tsx';
import { Slot } from '../../../ui/hud/slots.tsx';
import { over } from '../scene/placement.ts';
import { defineView } from './view.ts';

const en = {
  card: (quorum: number): readonly [string, string] => [
    'The vote',
    `Have ${quorum} interns in the meeting at the gavel, and all is mended. Fewer, and more breaks.`,
  ],
  voteIn: (seconds: number, ayes: number, quorum: number): string => `Vote in ${seconds} · ${ayes}/${quorum} ayes`,
};
const WORDS: Record<Language, Translation<typeof en>> = {
  en,
  ko: {
    card: (quorum) => ['표결', `의사봉이 울릴 때 회의에 인턴 ${quorum}명이 있으면 다 고쳐져요. 모자라면 더 고장 나요.`],
    voteIn: (seconds, ayes, quorum) => `${seconds}초 뒤 표결 · 찬성 ${ayes}/${quorum}`,
  },
  pt: {
    card: (quorum) => ['A votação', `Com ${quorum} estagiários na reunião, tudo se conserta. Com menos, quebra mais.`],
    voteIn: (seconds, ayes, quorum) => `Votação em ${seconds} · ${ayes}/${quorum} votos`,
  },
};
const words = WORDS[language];

const GAVEL: Sound = [
  { wave: 'noise', pitch: 1100, length: 0.04, volume: 0.3 },
  { wave: 'triangle', pitch: 260, slideTo: 170, length: 0.08, volume: 0.32 },
];
const CARRIED: Sound = [
  ...GAVEL,
  ...arpeggio([523, 659, 784, 1047], 0.09, 0.18).map((tone): Tone => ({ ...tone, delay: (tone.delay ?? 0) + 0.12 })),
];
const DEFEATED: Sound = [
  ...GAVEL,
  { wave: 'sawtooth', pitch: 196, slideTo: 123, delay: 0.12, length: 0.5, volume: 0.14 },
];
const MENDED: Sound = [{ wave: 'triangle', pitch: 1568, delay: 0.45, length: 0.3, volume: 0.07 }];

const Gavel = (): JSX.Element => (
  <>
    <path d="M20 22L6 38l5 5 15-15" fill={PALETTE.wood} />
    <path d="M25 4l19 19-10 10-19-19z" fill={PALETTE.walnut} />
  </>
);

export const votesView = defineView(votes, {
  createActor: (shown, { props, printers }) => ({
    on: {
      'motion-carried'() {
        for (const printer of shown.state.printers) props.confetti.emit(SPRAYS.confetti, 14, ...over(printer, 1));
      },
      'motion-defeated': () => props.diorama.shake(0.12),
      'printer-mended': (printer) => printers[printer]?.mend(),
    },
  }),

  sounds: ({ printers }, play) => ({
    'vote-neared': () => play(GAVEL),
    'motion-carried': () => play(CARRIED),
    'motion-defeated': () => play(DEFEATED),
    'printer-mended': (printer) => play(MENDED, printers[printer]),
  }),

  Hud({ session }) {
    const left = useWatched(session, ({ voteIn }) => Math.ceil(voteIn / STEPS_PER_SECOND)).value;
    const ayes = useWatched(session, ayesOf).value;
    const quorum = useWatched(session, ({ rules }) => rules.votes.quorum).value;
    const isToCome = useWatched(session, (state) => state.voteIn <= stepsLeftInShift(state)).value;
    return (
      <Slot name="mechanic">
        <div style={{ visibility: isToCome ? undefined : 'hidden' }}>
          <Bulletin Picture={Gavel} isUnderWay={ayes >= quorum}>
            {words.voteIn(left, ayes, quorum)}
          </Bulletin>
        </div>
      </Slot>
    );
  },

  card: { words: ({ rules }) => words.card(rules.votes.quorum), Picture: Gavel, isPresent: () => true },
});
