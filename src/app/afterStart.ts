import { workOffline } from '../device/offline';
import { askToPersist, checkPersistence } from '../device/persistence';
import { opened, outdated } from './opened';
import { route } from './route';

const LONGEST_OPENING_MS = 5000;

/** On a slow phone, a campaign may still be opening. */
function hasOpened(): Promise<unknown> {
  return new Promise((done) => {
    setTimeout(done, route.value.key ? LONGEST_OPENING_MS : 0);
    opened.subscribe((open) => open && done(open));
  });
}

async function tendStorage(): Promise<void> {
  const [{ eraseExpired }, { onUpgradeElsewhere }] = await Promise.all([
    import('../storage/erase'),
    import('../storage/transaction'),
  ]);
  onUpgradeElsewhere(() => {
    outdated.value = true;
  });
  await eraseExpired(Date.now());
}

/** What can wait until the first screen is up. If any of it fails, play goes on and the next start tries again. */
export async function afterStart(): Promise<void> {
  // Firefox asks the user, so the question waits until there is something to keep.
  let asked = false;
  void checkPersistence().then(() =>
    opened.subscribe((open) => {
      if (open && !asked) void askToPersist();
      asked ||= open !== null;
    }),
  );
  // Chromium says yes to an installed app.
  addEventListener('appinstalled', askToPersist);
  await Promise.allSettled([hasOpened().then(workOffline), tendStorage()]);
}
