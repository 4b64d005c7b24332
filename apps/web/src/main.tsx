import { language } from './language/language.ts';
import '@fontsource/fredoka/600.css';
import '@fontsource/fredoka/700.css';
import '@fontsource/nunito/700.css';
import './ui/styles/base.css';
import './ui/styles/widgets.css';
import './ui/styles/pages.css';
import { render } from 'preact';
import { stayInTouch } from './online/stay-in-touch.ts';
import { App } from './pages/app.tsx';

document.documentElement.lang = language;
stayInTouch();
render(<App />, document.body.appendChild(Object.assign(document.createElement('div'), { id: 'app' })));
