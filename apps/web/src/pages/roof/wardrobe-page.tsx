import { totalStars } from '@out-of-order/engine';
import { LOOK_PARTS, type Look, type LookPart, OUTFIT_STARS, type Outfit, readLook } from '@out-of-order/protocol';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { useLocation } from 'preact-iso/router';
import { BACK } from '../../input/actions.ts';
import { nameOutfit } from '../../language/outfits.ts';
import { costumeOf } from '../../office/looks/costume.ts';
import type { Sound } from '../../stage/sound/speaker.ts';
import { focusOnArrival, usePageTitle } from '../../ui/hooks.ts';
import { useServices } from '../../ui/services.ts';
import { useMenu } from '../../ui/use-input.tsx';
import { Avatar } from '../../ui/widgets/avatar.tsx';
import { StageWindow } from '../../ui/widgets/stage-window.tsx';
import { Star, sayStars } from '../../ui/widgets/stars.tsx';
import { careerPath } from '../paths.ts';
import { useShow } from '../use-show.ts';
import { FittingRoom } from './fitting-room.ts';
import { roofWords } from './words.ts';
import './roof.css';

const SWISH: Sound = [
  { wave: 'noise', pitch: 1800, slideTo: 5200, length: 0.16, volume: 0.1 },
  { wave: 'triangle', pitch: 784, slideTo: 1175, delay: 0.1, length: 0.18, volume: 0.16 },
];
/** Somebody who tries on one thing after another sends only the last. */
const SETTLED_MS = 800;

let fittingRoom: FittingRoom | undefined;

export function WardrobePage(): JSX.Element {
  const { career, account, speaker } = useServices();
  const { route } = useLocation();
  fittingRoom ??= new FittingRoom();
  const room = fittingRoom;
  const look = readLook(career.look);
  const worn = JSON.stringify(look);
  const ranked = totalStars(career.rankedStars.value);
  usePageTitle(roofWords.wardrobe);
  useMenu({ movesByKeys: true }, [{ action: BACK, run: () => route(careerPath()) }]);
  useShow(room);
  useLayoutEffect(() => {
    room.dress(costumeOf(look));
    const timer = setTimeout(() => account.syncCareer(), SETTLED_MS);
    return () => clearTimeout(timer);
  }, [worn]);
  useLayoutEffect(() => () => void account.syncCareer(), []);

  function wear(chosen: Look): void {
    career.wear(chosen);
    room.showOff();
    speaker.play(SWISH);
  }

  return (
    <main class="menu-page wardrobe">
      <StageWindow />
      <section class="panel">
        <header>
          <h1>{roofWords.wardrobe}</h1>
          <p class="tag" role="img" aria-label={sayStars(career.total, OUTFIT_STARS.crown)}>
            <Star /> {career.total}
          </p>
        </header>
        <div class="scrolls">
          {(Object.keys(LOOK_PARTS) as LookPart[]).map((part) => (
            <Rail key={part} part={part} look={look} onWear={wear} />
          ))}
        </div>
        <p class="aside" role="status">
          {OUTFIT_STARS[look.outfit] > ranked && roofWords.onlyHere(OUTFIT_STARS[look.outfit], ranked)}
        </p>
        <div class="actions">
          <a class="button primary" href={careerPath()}>
            {roofWords.done}
          </a>
        </div>
      </section>
    </main>
  );
}

/** Every choice for one part, each shown on the player as they look now. */
function Rail({ part, look, onWear }: { part: LookPart; look: Look; onWear(look: Look): void }): JSX.Element {
  const { career, memory } = useServices();
  const nameOf = (choice: string): string =>
    part === 'outfit'
      ? nameOutfit(choice as Outfit)
      : ((roofWords.names[part] as Record<string, string>)[choice] ?? choice);
  return (
    <fieldset class="rail">
      <legend class="caption">
        {roofWords.parts[part]} <b>{nameOf(look[part])}</b>
      </legend>
      {LOOK_PARTS[part].map((choice) => {
        const tried: Look = { ...look, [part]: choice };
        const stars = part === 'outfit' ? OUTFIT_STARS[tried.outfit] : 0;
        const isWorn = choice === look[part];
        const isLocked = stars > career.total && !isWorn;
        const label = isLocked ? roofWords.takesStars(nameOf(choice), stars) : nameOf(choice);
        return (
          <button
            key={choice}
            type="button"
            aria-label={label}
            title={label}
            aria-pressed={isWorn}
            aria-disabled={isLocked}
            data-silent
            ref={isWorn && part === 'outfit' ? focusOnArrival : null}
            onClick={() => isLocked || isWorn || onWear(tried)}
          >
            {/* A hat would hide the difference between two heads of hair. */}
            <Avatar look={tried} id={memory.identity.value?.id} isBareheaded={part !== 'outfit'} />
            {isLocked && (
              <span class="tag">
                <Star />
                {stars}
              </span>
            )}
          </button>
        );
      })}
    </fieldset>
  );
}
