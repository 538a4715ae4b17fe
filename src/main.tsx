import './ui/kit/styles/theme.css';
import './ui/kit/styles/layout.css';
import './ui/kit/styles/controls.css';
import './device/installOffer';
import { render } from 'preact';
import { afterStart } from './app/afterStart';
import { lastOpened } from './app/opened';
import { go, route } from './app/route';
import { startAddress } from './app/startAddress';
import { linkManifest } from './device/install';
import { followTheme } from './device/theme';
import { isolateNames } from './ui/kit/drawing/direction';
import { addHeadingFont } from './ui/kit/drawing/headingFont';
import { showPresses } from './ui/kit/drawing/pressed';
import { App } from './ui/shell/App';
import { keepFocus } from './ui/shell/focus';

addHeadingFont();
followTheme();
isolateNames();
showPresses();
const address = startAddress(() => lastOpened.value);
if (address !== location.hash) go(location.pathname + address, true);
linkManifest(route.value.key !== null);
const app = document.getElementById('app') as HTMLElement;
keepFocus(app);
render(<App />, app);
// A campaign that is opening has the phone to itself first.
setTimeout(afterStart, route.value.key ? 1000 : 0);
