import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { rebuild } from '../../app/keeping/keeping';
import { route } from '../../app/route';
import { turnedToTable } from '../../app/session';
import { Link } from '../kit/Link';
import { MakeBackup } from './MakeBackup';
import { useWork } from './useWork';

/** The ways out of a screen that has crashed. The players' view has none, since a backup holds the GM's secrets. */
export function Rescue(): JSX.Element | null {
  const exporting = useSignal(false);
  const { run, status } = useWork();
  const { key } = route.value;
  const start = (): void => {
    exporting.value = true;
  };
  if (turnedToTable.value) return null;
  return (
    <>
      {exporting.value ? (
        <div class="card stack">
          <MakeBackup campaignKey={key} lesser />
        </div>
      ) : (
        <button type="button" class="button" onClick={start}>
          Export a backup
        </button>
      )}
      {key && (
        <>
          {status}
          <button
            type="button"
            class="button"
            onClick={() => run('Rebuilding…', () => rebuild(key).then(() => location.reload()))}
          >
            Rebuild the campaign
          </button>
          <Link to="#/campaigns" class="button">
            All campaigns
          </Link>
        </>
      )}
    </>
  );
}
