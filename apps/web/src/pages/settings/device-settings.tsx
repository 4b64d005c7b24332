import type { JSX } from 'preact';
import { LANGUAGE_NAMES } from '../../language/language.ts';
import { words } from '../../language/words.ts';
import { QUALITY_NAMES } from '../../stage/quality.ts';
import { PRACTICE_SPEEDS } from '../../storage/preferences.ts';
import { useServices } from '../../ui/services.ts';
import { Choice, Toggle, Volume } from './fields.tsx';
import './settings.css';
/** These can be changed in the middle of a run. */
export function SoundAndPicture(): JSX.Element {
  const { preferences } = useServices();
  return (
    <div>
      <Volume label={words.settings.music} setting={preferences.musicVolume} />
      <Volume label={words.settings.effects} setting={preferences.effectsVolume} />
      <Choice
        label={words.graphics}
        setting={preferences.quality}
        options={(['auto', ...QUALITY_NAMES] as const).map((name) => [name, words.qualities[name]])}
      />
    </div>
  );
}

export function DeviceSettings(): JSX.Element {
  const { preferences } = useServices();
  const { settings } = words;
  return (
    <>
      <h2 class="caption">{settings.device}</h2>
      <Choice
        label={settings.language}
        setting={preferences.chosenLanguage}
        options={[['', words.qualities.auto], ...Object.entries(LANGUAGE_NAMES)]}
        reloads
      />
      <SoundAndPicture />
      <Toggle label={settings.reduceMotion} setting={preferences.reducesMotion} />
      <Choice
        label={settings.speed}
        setting={preferences.practiceSpeed}
        options={PRACTICE_SPEEDS.map((speed) => [speed, `${100 * speed}%${speed < 1 ? ` · ${words.unranked}` : ''}`])}
      />
    </>
  );
}
