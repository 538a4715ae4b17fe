import { signal } from '@preact/signals';
import type { JSX } from 'preact';

interface Toast {
  text: string;
  action?: { label: string; run: () => void; stale?: Toast['stale'] };
  /** The toast goes as soon as it, or its action, is stale. */
  stale?: () => boolean;
}

const shown = signal<Toast | null>(null);
let timer: ReturnType<typeof setTimeout> | undefined;

/** A passing message. It stays longer when it is long or offers an action. */
export function toast(text: string, action?: Toast['action'], stale = action?.stale): void {
  shown.value = { text, action, stale };
  clearTimeout(timer);
  timer = setTimeout(dismissToast, action ? 8000 : 1500 + 45 * text.length);
}

function dismissToast(): void {
  shown.value = null;
}

export function Toasts(): JSX.Element {
  const { text, action, stale } = shown.value ?? {};
  return (
    <div class="toasts" role="status">
      {text && !stale?.() && (
        <p class="toast">
          <span>{text}</span>
          {action && (
            <button
              type="button"
              onClick={() => {
                dismissToast();
                action.run();
              }}
            >
              {action.label}
            </button>
          )}
        </p>
      )}
    </div>
  );
}
