// What can be seen of the big copier and its attacks.
import { bigCopier, drawerOf, isWeakTo, needOf, phaseOf } from '../mechanics/big-copier.ts';
import { copiedInterns } from '../mechanics/copied-interns.ts';
import { deniedStamp, litButtonOf } from '../mechanics/denied-stamp.ts';
import { paperVolleys } from '../mechanics/paper-volleys.ts';
import { bodyOf, type NamedSight, positionOf, sightOf, whoIsHere } from './sight.ts';

export const FINALE_SIGHTS: readonly NamedSight[] = [
  sightOf(bigCopier, (state) => {
    const { status, phase, blows, mouth, timer } = state.copier;
    return {
      copier: {
        status,
        phase,
        blowsLeft: phaseOf(state).needs.length - blows,
        mouth: positionOf(mouth),
        needs: status === 'fighting' || status === 'open' ? needOf(state) : null,
        // The next drawer is drawn long before it opens.
        drawer: status === 'open' ? { ...positionOf(drawerOf(state.copier)), shutsIn: timer } : null,
      },
    };
  }),

  sightOf(paperVolleys, ({ darts }) => ({
    darts: whoIsHere(darts, (dart, id) => Object.assign(bodyOf(dart, id, true), { endsIn: dart.timer })),
  })),

  sightOf(deniedStamp, (state) => {
    const { x, z, landsIn, isProvoked } = state.stamp;
    const button = litButtonOf(state);
    return {
      stamp: {
        square: landsIn > 0 ? { x, z, halfWidth: state.rules.stamp.halfWidth, landsIn } : null,
        litButton: button ? positionOf(button) : null,
        isProvoked,
      },
    };
  }),

  sightOf(copiedInterns, (state) => {
    const { copies, copier, swallowed, rules } = state;
    const { feederRadius: radius, chokesOn } = rules.copies;
    return {
      copies: whoIsHere(copies, (copy, id) =>
        Object.assign(bodyOf(copy, id), { isChasing: copy.chases !== undefined }),
      ),
      feeder: isWeakTo(state, 'copied-interns') ? { ...positionOf(copier.mouth), radius, swallowed, chokesOn } : null,
    };
  }),
];
