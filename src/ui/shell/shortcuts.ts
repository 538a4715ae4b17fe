import { signal } from '@preact/signals';
import { link } from '../../app/route';
import { visit } from '../kit/sheets';

/** The Journal's search box takes the focus when this is set. */
export const seeking = signal(false);

/** A key presses the button itself, so it does nothing that a tap could not. */
const press = (selector: string) => (): void =>
  (document.querySelector('dialog[open]') ?? document).querySelector<HTMLElement>(selector)?.click();

const ACTIONS: Record<string, () => void> = {
  enter: press('.primary'),
  z: press('.undo'),
  'shift z': press('.redo'),
  k: () => {
    seeking.value = true;
    visit(link('journal'));
  },
};

function onKey(event: KeyboardEvent): void {
  const action = ACTIONS[`${event.shiftKey ? 'shift ' : ''}${event.key?.toLowerCase()}`];
  if (!action || !(event.ctrlKey || event.metaKey) || event.altKey) return;
  if ((event.target as Element).matches('input, textarea, select')) return;
  event.preventDefault();
  event.stopPropagation();
  // A key that is held down must not march through the day.
  if (!event.repeat) action();
}

/** Each goes with Ctrl or ⌘, so that none is set off by a screen reader or by dictation. */
export function listenForShortcuts(): () => void {
  addEventListener('keydown', onKey, true);
  return () => removeEventListener('keydown', onKey, true);
}
