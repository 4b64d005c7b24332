import type { JSX } from 'preact';
import { words } from '../../language/words.ts';
import { type VariantView, viewVariant } from '../../play/variant.ts';
import { useServices } from '../../ui/services.ts';
import { boardPath } from '../paths.ts';

/** The player's best under the latest earlier rules that they played, as a link to its board. */
export function EarlierBest({ variant: { entry, name, version } }: { variant: VariantView }): JSX.Element | null {
  const { bests } = useServices();
  const best = bests.listOf(entry.id).find(({ variant, rules }) => variant === name && rules < version);
  if (!best) return null;
  const earlier = viewVariant(entry, best);
  return (
    <p class="aside earlier-best">
      <a href={boardPath(earlier)}>{words.earlierBest(best.rules, earlier.formatScore(best.score))}</a>
    </p>
  );
}
