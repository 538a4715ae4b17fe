import { tryCamera } from '../../device/camera';
import { isInstalled, isIos, isIosTab } from '../../device/install';
import { checkOffline } from '../../device/offline';
import { askToPersist } from '../../device/persistence';
import { canDownload, canShareFiles, share } from '../../device/share';
import { LONGER_TIMEOUT } from '../../device/wakeLock';
import { count } from '../../model/words';
import { loadRuleset } from '../../rules/play/rulesets';
import { sampleOnMap } from '../../rules/setup/sampleRegion';
import { listCampaigns } from '../../storage/campaigns';
import { causeOf } from '../../storage/failures';
import { tryStorage } from '../../storage/trial';
import { writeAndReadBack } from './backupJobs';
import { makeBackup } from './backups';

/** What a check saw. One that failed also says what to do. */
export interface Finding {
  saw: string;
  remedy?: string;
}

export interface Check {
  name: string;
  /** What to do if it throws, or never ends. */
  remedy: string;
  run: () => Promise<Finding>;
}

const PATIENCE_S = 40;
const LITTLE_ROOM_MB = 50;
const NEEDS_HTTPS: Finding = { saw: 'This address is not HTTPS.', remedy: 'Open Wayworn from an HTTPS address.' };

const offline: Check = {
  name: 'Starting offline',
  remedy: 'Go online, reload Wayworn and check again. A private tab cannot work offline.',
  async run() {
    if (!isSecureContext) return NEEDS_HTTPS;
    const stock = await checkOffline();
    if (!stock) throw new Error('The browser keeps no copy of the app.');
    if (stock.missing > 0) throw new Error(`This phone lacks ${stock.missing} of the app's ${stock.files} files.`);
    if (!navigator.serviceWorker.controller || !(await fetch('./')).ok)
      throw new Error('The files are here, but this page does not open from them.');
    return { saw: `All ${stock.files} files are on this phone, and the app opens from them.` };
  },
};

const storage: Check = {
  name: 'Saving',
  remedy: 'Free some space, leave any private tab, then close the app and open it again.',
  async run() {
    await tryStorage();
    const { quota, usage = 0 } = (await navigator.storage?.estimate?.()) ?? {};
    if (quota === undefined) return { saw: 'A test was saved and read back.' };
    const room = Math.floor((quota - usage) / 1e6);
    const saw = `A test was saved and read back. The browser offers ${room.toLocaleString('en')} MB more.`;
    return room < LITTLE_ROOM_MB ? { saw, remedy: 'That is little. Free some space before the game.' } : { saw };
  },
};

const keeping: Check = {
  name: 'Keeping campaigns',
  remedy: 'Install Wayworn, and back up after each game.',
  async run() {
    if (isIosTab())
      return {
        saw: "Safari erases a tab's campaigns after a week away.",
        remedy: 'Back up here, add Wayworn to the Home Screen, open it there once while online, and restore.',
      };
    if (await askToPersist()) return { saw: 'The browser has promised not to erase them.' };
    const saw = 'The browser may erase them if the phone runs short of space.';
    return { saw, remedy: isInstalled() ? 'Keep some space free, and back up after each game.' : this.remedy };
  },
};

const backup: Check = {
  name: 'Backing up',
  remedy: 'Close other apps and check again. Until it works, export the journal after each game.',
  async run() {
    const last = (await listCampaigns()).find(({ deletedAt }) => !deletedAt);
    await loadRuleset('strain');
    const about = { id: 'trial', seed: 'trial', name: 'Trial', ruleset: 'strain', role: 'gm' } as const;
    const { file, gaps } = await (last
      ? makeBackup(last.key)
      : writeAndReadBack(
          [{ name: 'Trial', day: 1, campaign: sampleOnMap(about), head: 1, playedAt: 0, days: [] }],
          [],
        ));
    const saw = `${last ? 'Your last campaign' : 'A sample'} was written and read back (${Math.ceil(file.size / 1000)} kB). The file was not kept.`;
    return gaps.length > 0
      ? { saw, remedy: 'Part of it is damaged. Back it up now, which says what is lacking.' }
      : { saw };
  },
};

const camera: Check = {
  name: 'The camera',
  remedy: "Allow the camera in this site's or this app's settings. Without it, send codes as files or text.",
  run: async () =>
    isSecureContext ? { saw: `It gives a picture of ${(await tryCamera()).join(' by ')}.` } : NEEDS_HTTPS,
};

const awake: Check = {
  name: 'Keeping the screen on',
  remedy: LONGER_TIMEOUT,
  async run() {
    if (!navigator.wakeLock) throw new Error('This browser cannot.');
    const lock = await navigator.wakeLock.request('screen').catch(() => {
      throw new Error(
        `The phone refused, as ${isIos() && isInstalled() ? 'it does before iOS 18.4, or ' : 'it may '}with a battery saver on.`,
      );
    });
    await lock.release();
    return { saw: 'The phone allows it. Turn it on in Settings.' };
  },
};

/** These need no more than the tap that starts them. */
export const CHECKS = [offline, storage, keeping, backup, camera, awake];

/** A share sheet needs a tap of its own. */
export const SHARING: Check = {
  name: 'Sharing a file',
  remedy: canDownload()
    ? 'Use Save instead, and send the file from your downloads.'
    : 'Backups leave this app only that way. Close the app, open it and check again.',
  async run() {
    if (!canShareFiles()) throw new Error('This browser has no share sheet for files.');
    const sent = await share(new File(['A trial from Wayworn.'], 'Wayworn trial.txt', { type: 'text/plain' }));
    if (sent === 'refused') throw new Error('The share sheet would not open.');
    return sent === 'shared'
      ? { saw: 'The share sheet took a file.' }
      : {
          saw: 'The share sheet was closed before it took the file.',
          remedy: 'Check again, and choose a place to save it.',
        };
  },
};

export function tryOut(check: Check): Promise<Finding> {
  const late = new Promise<never>((_, fail) =>
    setTimeout(fail, PATIENCE_S * 1000, new Error(`No answer came in ${count(PATIENCE_S, 'second')}.`)),
  );
  return Promise.race([check.run(), late]).catch((error) => ({ saw: causeOf(error), remedy: check.remedy }));
}

/** It names no campaign, so it can be sent to anyone. */
export function reportOf(findings: ReadonlyMap<Check, Finding | null>): string {
  return [
    `Wayworn phone check, ${new Date().toISOString().slice(0, 10)}`,
    navigator.userAgent,
    `${isInstalled() ? 'Installed' : 'In a browser tab'}, ${innerWidth} by ${innerHeight} at ${devicePixelRatio}×, ${navigator.onLine ? 'online' : 'offline'}`,
    ...[...findings].map(([{ name }, found]) =>
      found
        ? `${name}: ${found.remedy ? 'FAILED' : 'ok'}. ${found.saw} ${found.remedy ?? ''}`.trim()
        : `${name}: not tried.`,
    ),
  ].join('\n');
}
