import type { JSX } from 'preact';
import { campaigns } from '../../app/campaigns';
import { isIosTab } from '../../device/install';
import { update } from '../../device/updates';
import { Link } from '../kit/Link';
import { InstallButton, IosSteps } from './Install';

/** What the first screen says about updating and installing. */
export function HomeNotices(): JSX.Element {
  const empty = campaigns.value?.every((row) => row.deletedAt);
  return (
    <>
      {update.value && (
        <div class="notice offer">
          <p>A new version of Wayworn is here.</p>
          <button type="button" class="button" onClick={update.value}>
            Update now
          </button>
        </div>
      )}
      {isIosTab() && empty && (
        <section class="card stack tight">
          <p>
            <b>Install before you start.</b> Safari can erase a tab's campaigns after a week away, and the installed app
            cannot see them.
          </p>
          <IosSteps />
        </section>
      )}
      {isIosTab() && empty === false && (
        <div class="notice offer">
          <p>Safari can erase these campaigns after a week away.</p>
          <Link to="#/keeping" class="button">
            Keep them
          </Link>
        </div>
      )}
      {empty === false && <InstallButton />}
    </>
  );
}
