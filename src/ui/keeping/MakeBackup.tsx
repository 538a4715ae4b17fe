import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { type Backup, makeBackup, noteBackup } from '../../app/keeping/backups';
import { canDownload, canShareFiles, fileName } from '../../device/share';
import { listed } from '../../model/words';
import { isSecondTap } from '../kit/doubleTap';
import { Primary } from '../kit/Primary';
import { sendFile } from '../kit/sendFile';
import { setter } from '../kit/setter';
import { closeSheet } from '../kit/sheets';
import { toast } from '../kit/toast';
import { useWork } from './useWork';
import { isoDate } from './when';

interface Props {
  /** Null for every campaign. */
  campaignKey: string | null;
  /** The screen around it has a primary button already. */
  lesser?: boolean;
}

function sizeOf({ size }: Blob): string {
  return size < 1e6 ? `${Math.ceil(size / 1e3)} kB` : `${(size / 1e6).toFixed(1)} MB`;
}

function named({ file, names, madeAt }: Backup, ending: string, type: string): File {
  return new File([file], fileName(`${names.length === 1 ? names[0] : 'Wayworn'} ${isoDate(madeAt)}`, ending), {
    type,
  });
}

/** Makes the file first and offers it after, because a share sheet opens only straight from a tap. */
export function MakeBackup({ campaignKey, lesser }: Props): JSX.Element {
  const made = useSignal<Backup | null>(null);
  /** A browser never says how a download ended, so the GM is asked. */
  const downloading = useSignal<string | null>(null);
  const { run, busy, status } = useWork();
  const make = (): Promise<void> =>
    run('Making the backup…', async (progress) => {
      made.value = await makeBackup(campaignKey, progress);
    });
  useLayoutEffect(() => void make(), []);
  const backup = made.value;
  if (!backup) {
    return (
      <>
        {status}
        {!busy && (
          <button type="button" class="button" onClick={make}>
            Try again
          </button>
        )}
      </>
    );
  }
  const count = async (words: string): Promise<void> => {
    await noteBackup(backup);
    closeSheet();
    toast(words);
  };
  const out = (file: File, way: 'share' | 'save'): Promise<void> =>
    sendFile(file, way, (how) =>
      how === 'shared' ? count('The backup is on its way.') : setter(downloading)(file.name),
    );
  const save = (): Promise<void> => out(named(backup, 'wayworn', 'application/octet-stream'), 'save');
  // Chromium shares only the kinds of file that it knows.
  const send = (): Promise<void> => out(named(backup, 'txt', 'text/plain'), 'share');
  const lead = (label: string, press: () => unknown): JSX.Element =>
    lesser ? (
      <button type="button" class="button" onClick={press}>
        {label}
      </button>
    ) : (
      <Primary inSheet onClick={press}>
        {label}
      </Primary>
    );
  if (downloading.value) {
    return (
      <>
        <p class="lead" role="status">
          Did the file arrive?
        </p>
        <p class="faint">Look for “{downloading.value}” in your downloads. It counts as a backup once you say so.</p>
        {/* The answer appears under the finger that asked for the file. */}
        <div class="pair" onClickCapture={(event) => isSecondTap(event) && event.stopPropagation()}>
          <button type="button" class="button" onClick={() => setter(downloading)(null)}>
            No, try again
          </button>
          {lead('Yes, it is saved', () => count('Backed up.'))}
        </div>
      </>
    );
  }
  const [label, best] = canShareFiles() ? (['Share…', send] as const) : (['Save the file', save] as const);
  return (
    <>
      <p class="lead">
        The backup of {listed(backup.names)} is ready ({sizeOf(backup.file)}).
      </p>
      {backup.gaps.map((gap) => (
        <p key={gap} class="notice">
          {gap}
        </p>
      ))}
      <p class="faint">Keep it somewhere other than this phone. It holds everything, secrets included.</p>
      <div class="pair">
        {best !== save && canDownload() && (
          <button type="button" class="button" onClick={save}>
            Save the file
          </button>
        )}
        {lead(label, best)}
      </div>
    </>
  );
}
