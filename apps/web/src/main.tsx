import { language, whenTranslated } from './language/language.ts';
// One weight of each font, since another costs 10 kB before the first game.
import '@fontsource/fredoka/700.css';
import '@fontsource/nunito/700.css';
import './ui/styles/base.css';
import './ui/styles/widgets.css';
import './ui/styles/pages.css';
import './ui/styles/overrides.css';
import { effect, signal } from '@preact/signals';
import { render } from 'preact';
import { connectDevices } from './input/browser.ts';
import { Input } from './input/input.ts';
import { Api } from './online/api.ts';
import { goOnline } from './online/online.ts';
import { App } from './pages/app.tsx';
import { GameLoader } from './play/loaded-game.ts';
import { Speaker } from './stage/sound/speaker.ts';
import { Stage } from './stage/stage.ts';
import { SafeStorage } from './storage/safe-storage.ts';
import { openStore } from './storage/store.ts';
import { NoticeBoard } from './ui/notice-board.ts';
import { updateThroughTranslation } from './ui/page-translation.ts';
import { type Services, ServicesContext } from './ui/services.ts';

const addLayer = (id: string): HTMLElement =>
  document.body.appendChild(Object.assign(document.createElement('div'), { id }));

const store = openStore(new SafeStorage(() => localStorage));
addEventListener('storage', ({ key }) => store.storage.notice(key));
const { preferences } = store;

const stage = new Stage(addLayer('stage'), () => preferences.quality.value);
const speaker = new Speaker();
const input = new Input(preferences, () => speaker.wake());
connectDevices(input);

const services: Services = {
  ...store,
  ...goOnline(new Api('/api'), store, new URL(import.meta.url).pathname),
  stage,
  speaker,
  input,
  games: new GameLoader(),
  notices: new NoticeBoard(),
};

effect(() => {
  speaker.muted = preferences.muted.value;
  speaker.volumes = { music: preferences.musicVolume.value, effects: preferences.effectsVolume.value };
});

const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
const systemReducesMotion = signal(reducedMotion.matches);
reducedMotion.addEventListener('change', ({ matches }) => {
  systemReducesMotion.value = matches;
});

// The style sheets read these attributes.
const root = document.documentElement;
root.lang = language;
effect(() => {
  stage.isMotionReduced = systemReducesMotion.value || preferences.reducesMotion.value;
  root.toggleAttribute('data-reduced-motion', stage.isMotionReduced);
});
effect(() => void root.toggleAttribute('data-pad', input.isGamepadInUse.value));

const app = addLayer('app');
updateThroughTranslation(app);
void whenTranslated().then(() =>
  render(
    <ServicesContext.Provider value={services}>
      <App />
    </ServicesContext.Provider>,
    app,
  ),
);
