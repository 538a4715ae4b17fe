import { signal } from '@preact/signals';

/** Longer than the gap between the two taps of a double tap. */
const DOUBLE_TAP_MS = 350;

/**
 * True just after a tap that moved the day on, while another tap is likely to be an accident. Give a button the
 * signal itself as its `aria-disabled`: reading the value would draw the button again.
 */
export const settling = signal(false);

/** Does work that a double tap must not do twice. */
export async function ignoringDoubleTap<T>(work: () => Promise<T>, deliberate = false): Promise<T | false> {
  if (settling.value && !deliberate) return false;
  settling.value = true;
  try {
    return (await Promise.all([work(), new Promise((done) => setTimeout(done, DOUBLE_TAP_MS))]))[0];
  } finally {
    settling.value = false;
  }
}

const FINGER_PIXELS = 40;
let touches: (PointerEvent | undefined)[] = [];
addEventListener(
  'pointerdown',
  (event) => {
    touches = [event, touches[0]];
  },
  true,
);

/** Whether a click is the second half of a double tap. On iOS `detail` never says so. */
export function isSecondTap({ detail }: MouseEvent): boolean {
  const [last, before] = touches;
  if (detail !== 1 || last?.pointerType !== 'touch' || !before) return detail > 1;
  const moved = Math.hypot(last.clientX - before.clientX, last.clientY - before.clientY);
  return last.timeStamp - before.timeStamp < DOUBLE_TAP_MS && moved < FINGER_PIXELS;
}
