import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import { forgetDamage } from '../../app/keeping/keeping';
import { opened, outdated, unsaved } from '../../app/session';
import { update } from '../../device/updates';
import { openSheet } from '../kit/sheets';
import { MakeBackup } from './MakeBackup';
import './keeping.css';

const DAMAGE = {
  steps: 'This campaign stands as it did just before it. What came after is set aside, and goes into backups.',
  history: 'The sheets and the journal are whole, but Undo and Redo cannot pass it.',
} as const;

/** Stays above the open campaign for as long as something is wrong with keeping it. */
export function Trouble(): JSX.Element | null {
  if (!opened.value) return null;
  const { key, damage } = opened.value;
  const [title, text] = outdated.value
    ? ['Steps are not saved.', 'A newer Wayworn has used this phone. Reload to carry on in it.']
    : unsaved.value
      ? ['Not saved.', unsaved.value]
      : ['A saved step was damaged.', damage && DAMAGE[damage]];
  return (
    <aside class="trouble" aria-label="Saving">
      <p role="alert">
        <b>{title}</b> {text}
      </p>
      {outdated.value ? (
        <button type="button" class="button" onClick={() => (update.value ? update.value() : location.reload())}>
          Reload
        </button>
      ) : (
        // Not loaded on demand: it is needed just when things are failing.
        <button type="button" class="button" onClick={() => openSheet('Export', <MakeBackup campaignKey={key} />)}>
          Export
        </button>
      )}
      {!outdated.value && !unsaved.value && (
        <button
          type="button"
          class="icon"
          aria-label="Dismiss"
          onClick={() => forgetDamage(key).catch(() => undefined)}
        >
          <X />
        </button>
      )}
    </aside>
  );
}
