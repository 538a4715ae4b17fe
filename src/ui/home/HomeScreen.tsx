import { Ellipsis } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { type CampaignRow, campaigns, causeOf, refreshCampaigns } from '../../app/campaigns';
import { offlineReady } from '../../device/updates';
import { HomeNotices } from '../keeping/HomeNotices';
import { ignoringDoubleTap } from '../kit/doubleTap';
import { Link } from '../kit/Link';
import { lazy } from '../kit/lazy';
import { Primary } from '../kit/Primary';
import { Row } from '../kit/Row';
import { Screen, Section } from '../kit/Screen';
import { openSheet } from '../kit/sheets';
import { toast } from '../kit/toast';
import { begin } from './begin';
import { Vista } from './Vista';
import './home.css';
import { rulesetName } from '../../rules/play/rulesetList';

const NewCampaign = lazy(async () => (await import('./NewCampaign')).NewCampaign);

const NewPlayer = lazy(async () => (await import('../player/NewPlayer')).NewPlayer);
const CampaignOptions = lazy(async () => (await import('./CampaignOptions')).CampaignOptions);

function CampaignItem({ row }: { row: CampaignRow }): JSX.Element {
  // This tells a restored copy from the original, which has the same name.
  const restored = row.restoredAt ? ` · restored ${new Date(row.restoredAt).toLocaleDateString()}` : '';
  return (
    <li class="campaign-item">
      <Row
        to={`#/c/${row.key}/`}
        title={row.name}
        hint={`${row.role === 'player' ? 'Player · ' : ''}${row.game ?? rulesetName(row.ruleset)} · day ${row.day}${restored}`}
      />
      <button
        type="button"
        class="icon"
        aria-label={`Options for ${row.name}`}
        onClick={() => openSheet(row.name, <CampaignOptions row={row} />)}
      >
        <Ellipsis />
      </button>
    </li>
  );
}

export function HomeScreen(): JSX.Element {
  useLayoutEffect(() => {
    refreshCampaigns().catch((error) => toast(causeOf(error)));
  }, []);
  const kept = campaigns.value?.filter((row) => !row.deletedAt) ?? [];
  return (
    <Screen primary={<Primary onClick={() => openSheet('New campaign', <NewCampaign />)}>Start a campaign</Primary>}>
      <header class="cover">
        <Vista />
        <h1>Wayworn</h1>
        <p>Wilderness travel at the table, faster than a pencil.</p>
      </header>
      <HomeNotices />
      {kept.length > 0 && (
        <Section title="Your campaigns" level={2}>
          <ul class="list">
            {kept.map((row) => (
              <CampaignItem key={row.key} row={row} />
            ))}
          </ul>
        </Section>
      )}
      <div class="stack tight ways-in">
        <button
          type="button"
          class="button"
          onClick={() => ignoringDoubleTap(() => begin({ name: 'The Long Road', ruleset: 'strain', role: 'gm' }, true))}
        >
          Try a sample party
        </button>
        <button
          type="button"
          class="button"
          onClick={() => ignoringDoubleTap(() => begin({ name: 'The Green March', ruleset: '5e', role: 'gm' }, true))}
        >
          Try a 5e sample
        </button>
        <button type="button" class="button" onClick={() => openSheet("I'm a player", <NewPlayer />)}>
          I'm a player
        </button>
        <div class="buttons">
          <Link to="#/import" class="button quiet">
            Import or restore
          </Link>
          <Link to="#/keeping" class="button quiet">
            Backups
          </Link>
          <Link to="#/guide/gm" class="button quiet">
            Guide
          </Link>
        </div>
        <small>
          {isSecureContext
            ? offlineReady.value
              ? 'Ready to work offline. Everything stays on this phone.'
              : 'Everything stays on this phone.'
            : 'This address is not HTTPS, so Wayworn cannot be installed, work offline or use the camera here.'}
        </small>
      </div>
    </Screen>
  );
}
