import type { JSX } from 'preact';
import { turnedToTable } from '../../app/opened';
import { route } from '../../app/route';
import { HomeScreen } from '../home/HomeScreen';
import { lazy } from '../kit/lazy';
import { Sheets } from '../kit/sheets';
import { Boundary } from './Boundary';
import { PAGES } from './pages';
import './shell.css';
import './adapt.css';

const InCampaign = lazy(async () => (await import('./InCampaign')).InCampaign);

export function App(): JSX.Element {
  // While the phone is turned to the table, no address leads out of the players' view.
  const key = turnedToTable.value || route.value.key;
  const Page = PAGES.get(route.value.screen) ?? HomeScreen;
  return (
    <Boundary>
      {key ? <InCampaign key={key} campaignKey={key} /> : <Page />}
      <Sheets />
    </Boundary>
  );
}
