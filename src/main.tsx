import './ui/kit/styles/theme.css';
import './ui/kit/styles/layout.css';
import './ui/kit/styles/controls.css';
import './device/installOffer';
import { render } from 'preact';
import { afterStart } from './app/afterStart';
import { beginOpening } from './app/headStart';
import { lastOpened } from './app/opened';
import { go, route } from './app/route';
import { followTheme } from './device/theme';
import { isolateNames } from './ui/kit/drawing/direction';
import { App } from './ui/shell/App';
import { keepFocus } from './ui/shell/focus';

followTheme();
isolateNames();
// An installed app starts with no route, and should be where the table left it. Its shortcuts name a screen there.
if (!route.value.key && route.value.screen === '' && lastOpened.value)
  go(`${location.pathname}#/c/${lastOpened.value}/${new URLSearchParams(location.search).get('open') ?? ''}`, true);
if (route.value.key) beginOpening(route.value.key, ['', 'day'].includes(route.value.screen));
const app = document.getElementById('app') as HTMLElement;
keepFocus(app);
render(<App />, app);
// A campaign that is opening has the phone to itself first.
setTimeout(afterStart, route.value.key ? 1000 : 0);
