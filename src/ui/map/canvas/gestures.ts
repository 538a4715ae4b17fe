import type { Point } from '../../../model/map/hex';

/** A touch that moves fewer pixels than this is a tap. */
const TAP_TOLERANCE = 8;
const HOLD_MS = 500;

export interface Gestures {
  tap(at: Point): void;
  hold(at: Point): void;
  pan(dx: number, dy: number): void;
  zoom(by: number, about: Point): void;
  /** Called for each step of a one-finger drag. Return false to pan instead. */
  stroke(from: Point, to: Point): boolean;
  /** Ends a stroke. `kept` is false if it was cancelled, or a second finger made it a pinch. */
  lift(kept: boolean): void;
}

/** Turns an element's pointers and wheel into gestures until the returned function is called. */
export function listen(element: HTMLElement, on: Gestures): () => void {
  const fingers = new Map<number, Point>();
  const listening = new AbortController();
  let state: 'tapping' | 'dragging' | 'pinching' | 'held' = 'tapping';
  let holdTimer: ReturnType<typeof setTimeout> | undefined;
  let corner: Point = [0, 0];
  const place = ({ clientX, clientY }: MouseEvent): Point => [clientX - corner[0], clientY - corner[1]];
  const measure = (): void => {
    const { left, top } = element.getBoundingClientRect();
    corner = [left, top];
  };
  const distance = (a: Point, b: Point): number => Math.hypot(a[0] - b[0], a[1] - b[1]);

  const down = (event: PointerEvent): void => {
    if (event.button > 0) return;
    measure();
    element.setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, place(event));
    clearTimeout(holdTimer);
    state = fingers.size > 1 ? 'pinching' : 'tapping';
    if (state === 'pinching') on.lift(false);
    else
      holdTimer = setTimeout(() => {
        state = 'held';
        on.hold(place(event));
      }, HOLD_MS);
  };
  const move = (event: PointerEvent): void => {
    const [from, to] = [fingers.get(event.pointerId), place(event)];
    if (!from || ((state === 'tapping' || state === 'held') && distance(from, to) < TAP_TOLERANCE)) return;
    clearTimeout(holdTimer);
    if (state !== 'pinching') state = 'dragging';
    fingers.set(event.pointerId, to);
    const other = [...fingers].find(([id]) => id !== event.pointerId)?.[1];
    if (state === 'dragging' && on.stroke(from, to)) return;
    on.pan((to[0] - from[0]) / fingers.size, (to[1] - from[1]) / fingers.size);
    if (other)
      on.zoom(Math.max(1, distance(to, other)) / Math.max(1, distance(from, other)), [
        (to[0] + other[0]) / 2,
        (to[1] + other[1]) / 2,
      ]);
  };
  const up = (event: PointerEvent): void => {
    const from = fingers.get(event.pointerId);
    fingers.delete(event.pointerId);
    clearTimeout(holdTimer);
    if (from && state === 'tapping' && event.type === 'pointerup') on.tap(from);
    else if (from && state === 'dragging') on.lift(event.type === 'pointerup');
  };
  const wheel = (event: WheelEvent): void => {
    event.preventDefault();
    measure();
    on.zoom(Math.exp(-event.deltaY / (event.ctrlKey ? 100 : event.deltaMode ? 20 : 400)), place(event));
  };
  const { signal } = listening;
  element.addEventListener('pointerdown', down, { signal });
  element.addEventListener('pointermove', move, { signal });
  element.addEventListener('pointerup', up, { signal });
  element.addEventListener('pointercancel', up, { signal });
  element.addEventListener('wheel', wheel, { signal, passive: false });
  element.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
  // Suppresses the click after a tap, which would hit any panel that the tap has moved under the finger.
  element.addEventListener('touchend', (event) => event.cancelable && event.preventDefault(), { signal });
  return () => {
    clearTimeout(holdTimer);
    listening.abort();
  };
}
