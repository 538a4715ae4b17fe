import type { JSX } from 'preact';
import { isBackupDue } from '../../app/keeping/keeping';
import { group, opened } from '../../app/session';
import { update } from '../../device/updates';
import { openBackup } from './sheets';
import { ago } from './when';
import './keeping.css';

/** What waits for the end of a day. It sits beside the step's title, so it costs neither a tap nor a line. */
export function Pause(): JSX.Element | null {
  if (!opened.value) return null;
  const { key, backedUpAt } = opened.value;
  if (update.value) {
    return (
      <button type="button" class="button pause" onClick={update.value}>
        Update now <small>A new version is here</small>
      </button>
    );
  }
  if (!isBackupDue(group.value.day, backedUpAt)) return null;
  return (
    <button type="button" class="button pause" onClick={() => openBackup(key)}>
      Back up… <small>{backedUpAt ? `Last ${ago(backedUpAt)}` : 'No backup yet'}</small>
    </button>
  );
}
