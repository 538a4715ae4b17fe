import { signal } from '@preact/signals';
import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { go } from '../../app/route';
import { keepAboveKeyboard } from '../../device/keyboard';
import { isSecondTap } from './doubleTap';
import { Toasts } from './toast';

interface Sheet {
  id: number;
  title: string;
  body: JSX.Element;
}

export const sheet = signal<Sheet | null>(null);
let opens = 0;

/** Shows a bottom sheet, in place of any other. A body that is a component follows the campaign as it changes. */
export function openSheet(title: string, body: JSX.Element): void {
  sheet.value = { id: ++opens, title, body };
  if (!history.state?.sheet) history.pushState({ sheet: true }, '');
  spare = true;
}

export function retitleSheet(title: string): void {
  if (sheet.value && sheet.value.title !== title) sheet.value = { ...sheet.value, title };
}

export function closeSheet(): void {
  sheet.value = null;
}

/** Closes any sheet and goes to a screen. */
export function visit(address: string): void {
  closeSheet();
  spare = false;
  go(address);
}

// Back closes a sheet. One closed by hand leaves its history entry for the next to reuse, since going back to drop it
// would race with whatever opens next; Back then steps over that spare entry.
let spare = false;
let shownAt = location.hash;
addEventListener('popstate', () => {
  const skip = spare && sheet.value === null && location.hash === shownAt && !history.state?.sheet;
  spare = false;
  closeSheet();
  if (skip) history.back();
});

function Shown({ title, body }: Sheet): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    shownAt = location.hash;
    element?.showModal();
    (element?.querySelector<HTMLElement>('[data-first]') ?? element)?.focus();
    return () => element?.close();
  }, []);
  useLayoutEffect(() => keepAboveKeyboard(dialog.current as HTMLElement), []);
  // The second half of a double tap must not land on a sheet that has just slid under the finger.
  const unarmed = (event: MouseEvent): void => {
    if (isSecondTap(event) && !pressed.current) {
      event.stopPropagation();
      event.preventDefault();
    }
    pressed.current ||= !isSecondTap(event);
  };
  const pressed = useRef(false);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the click is on the backdrop, and Escape does the same.
    <dialog
      ref={dialog}
      class="sheet"
      aria-label={title}
      tabIndex={-1}
      onCancel={closeSheet}
      onClickCapture={unarmed}
      onClick={(event) => event.target === dialog.current && closeSheet()}
    >
      <div class="sheet-top">
        <h2>{title}</h2>
        <button type="button" class="icon" aria-label="Close" onClick={closeSheet}>
          <X />
        </button>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and may hold nothing else to focus. */}
      <div class="sheet-body stack" tabIndex={0}>
        {body}
      </div>
      <Toasts />
    </dialog>
  );
}

export function Sheets(): JSX.Element {
  const shown = sheet.value;
  return shown ? <Shown key={shown.id} {...shown} /> : <Toasts />;
}
