import { Download, ShieldAlert, ShieldCheck } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { type CampaignRow, campaigns, causeOf, refreshCampaigns } from '../../app/campaigns';
import { isBackedUp } from '../../app/keeping/keeping';
import { link, route } from '../../app/route';
import { isIosTab } from '../../device/install';
import { askToPersist, checkPersistence, persisted } from '../../device/persistence';
import { Primary } from '../kit/Primary';
import { Row } from '../kit/Row';
import { Screen, Section } from '../kit/Screen';
import { toast } from '../kit/toast';
import { CheckRow } from '../settings/CheckRow';
import { Deleted } from './Deleted';
import { Install } from './Install';
import { openBackup } from './sheets';
import { ago } from './when';
import './keeping.css';

async function ask(): Promise<void> {
  if (!(await askToPersist())) toast('The browser said no. Installing Wayworn can change its mind.');
}

function Safety(): JSX.Element | null {
  if (persisted.value === null) return null;
  const safe = persisted.value && !isIosTab();
  const [title, text] = safe
    ? ['The browser will keep your campaigns.', 'Losing the phone or clearing its browsing data would still lose them.']
    : isIosTab()
      ? ['Safari can erase your campaigns.', 'It does so after a week without a visit, unless Wayworn is installed.']
      : ['The browser may erase your campaigns.', 'It can do so when the phone runs short of space.'];
  return (
    <div class="card stack tight">
      <div class={safe ? 'safety safe' : 'safety'}>
        {safe ? <ShieldCheck /> : <ShieldAlert />}
        <p>
          <b>{title}</b> {text} A backup kept elsewhere is the only sure copy.
        </p>
      </div>
      {!safe && !isIosTab() && isSecureContext && (
        <button type="button" class="button" onClick={ask}>
          Ask it to keep them
        </button>
      )}
    </div>
  );
}

function lastBackup(row: CampaignRow): string {
  if (row.backedUpAt === undefined) return 'never backed up';
  return `backed up ${ago(row.backedUpAt)}${isBackedUp(row) ? '' : ', played since'}`;
}

export function KeepingScreen(): JSX.Element {
  useLayoutEffect(() => {
    void checkPersistence();
    refreshCampaigns().catch((error) => toast(causeOf(error)));
  }, []);
  const rows = campaigns.value ?? [];
  const kept = rows.filter((row) => !row.deletedAt);
  const label = kept.length > 1 ? 'Back up all' : 'Back up';
  return (
    <Screen
      title="Backups"
      back={route.value.key ? link() : '#/campaigns'}
      primary={
        kept.length > 0 && (
          <Primary onClick={() => openBackup(kept.length > 1 ? null : (kept[0]?.key ?? null))}>{label}</Primary>
        )
      }
    >
      <Safety />
      {kept.length > 0 && (
        <div class="list">
          {kept.map((row) => (
            <Row
              key={row.key}
              title={row.name}
              hint={`Day ${row.day} · ${lastBackup(row)}`}
              value="Back up…"
              onClick={() => openBackup(row.key)}
            />
          ))}
        </div>
      )}
      <div class="list">
        <Row icon={<Download />} title="Restore a backup" hint="It never overwrites a campaign" to="#/import" />
        <CheckRow />
      </div>
      <Section title="Install">
        <Install />
      </Section>
      <Deleted rows={rows.filter((row) => row.deletedAt)} />
    </Screen>
  );
}
