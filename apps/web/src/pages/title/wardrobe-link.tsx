import type { Outfit } from '@out-of-order/protocol';
import type { JSX } from 'preact';
import { useServices } from '../../ui/services.ts';
import { Avatar } from '../../ui/widgets/avatar.tsx';
import { titleWords } from './words.ts';

/** The player's avatar, in their own outfit unless another is given. */
export function WardrobeLink({ outfit }: { outfit?: Outfit | undefined }): JSX.Element {
  const { career, memory } = useServices();
  return (
    <a class="wardrobe-link" href="/wardrobe" aria-label={titleWords.wardrobe} title={titleWords.wardrobe}>
      <Avatar look={outfit ? { ...career.look, outfit } : career.look} id={memory.identity.value?.id} />
    </a>
  );
}
