import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { route } from '../../app/route';
import { turnedToTable } from '../../app/session';
import { Link } from '../kit/Link';
import { MakeBackup } from './MakeBackup';

/** The ways out of a screen that has crashed. The players' view has none, since a backup holds the GM's secrets. */
export function Rescue(): JSX.Element | null {
  const exporting = useSignal(false);
  const start = (): void => {
    exporting.value = true;
  };
  if (turnedToTable.value) return null;
  return (
    <>
      {exporting.value ? (
        <div class="card stack">
          <MakeBackup campaignKey={route.value.key} lesser />
        </div>
      ) : (
        <button type="button" class="button" onClick={start}>
          Export a backup
        </button>
      )}
      {route.value.key && (
        <Link to="#/campaigns" class="button">
          All campaigns
        </Link>
      )}
    </>
  );
}
