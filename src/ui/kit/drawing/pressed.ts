/** A finger that is only starting to scroll has moved by then. */
const SHOWN_AFTER_MS = 30;
const KEPT_MS = 100;

/** Marks the control under a finger. `:active` would paint it again as the finger lifts, ahead of what the tap does. */
export function showPresses(): void {
  addEventListener('pointerdown', ({ target }) => {
    const control = (target as Element).closest('a, button:enabled');
    if (!control) return;
    const timer = setTimeout(() => control.toggleAttribute('data-pressed', true), SHOWN_AFTER_MS);
    const down = new AbortController();
    const lift = (): void => {
      down.abort();
      clearTimeout(timer);
      setTimeout(() => control.removeAttribute('data-pressed'), KEPT_MS);
    };
    for (const type of ['pointerup', 'pointercancel', 'contextmenu'])
      addEventListener(type, lift, { capture: true, signal: down.signal });
  });
}
