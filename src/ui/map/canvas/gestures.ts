import type { Point } from '../../../model/hex';

/** A finger that moves less than this has tapped. */
const SLOP = 8;
const HOLD_MS = 500;

export interface Gestures {
  tap(at: Point): void;
  hold(at: Point): void;
  pan(dx: number, dy: number): void;
  zoom(by: number, about: Point): void;
  /** Offered a one-finger drag, step by step. False leaves it to pan. */
  stroke(from: Point, to: Point): boolean;
  /** The drag has ended, or a second finger has turned it into a pinch. */
  lift(kept: boolean): void;
}

/** Turns an element's pointers and wheel into gestures until the returned function is called. */
export function listen(element: HTMLElement, on: Gestures): () => void {
  const fingers = new Map<number, Point>();
  const listening = new AbortController();
  let doing: 'tapping' | 'dragging' | 'pinching' | 'held' = 'tapping';
  let holding: ReturnType<typeof setTimeout> | undefined;
  let corner: Point = [0, 0];
  const place = ({ clientX, clientY }: MouseEvent): Point => [clientX - corner[0], clientY - corner[1]];
  const measure = (): void => {
    const { left, top } = element.getBoundingClientRect();
    corner = [left, top];
  };
  const apart = (a: Point, b: Point): number => Math.hypot(a[0] - b[0], a[1] - b[1]);

  const down = (event: PointerEvent): void => {
    if (event.button > 0) return;
    measure();
    element.setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, place(event));
    clearTimeout(holding);
    doing = fingers.size > 1 ? 'pinching' : 'tapping';
    if (doing === 'pinching') on.lift(false);
    else
      holding = setTimeout(() => {
        doing = 'held';
        on.hold(place(event));
      }, HOLD_MS);
  };
  const move = (event: PointerEvent): void => {
    const [from, to] = [fingers.get(event.pointerId), place(event)];
    if (!from || ((doing === 'tapping' || doing === 'held') && apart(from, to) < SLOP)) return;
    clearTimeout(holding);
    if (doing !== 'pinching') doing = 'dragging';
    fingers.set(event.pointerId, to);
    const other = [...fingers].find(([id]) => id !== event.pointerId)?.[1];
    if (doing === 'dragging' && on.stroke(from, to)) return;
    on.pan((to[0] - from[0]) / fingers.size, (to[1] - from[1]) / fingers.size);
    if (other)
      on.zoom(Math.max(1, apart(to, other)) / Math.max(1, apart(from, other)), [
        (to[0] + other[0]) / 2,
        (to[1] + other[1]) / 2,
      ]);
  };
  const up = (event: PointerEvent): void => {
    const from = fingers.get(event.pointerId);
    fingers.delete(event.pointerId);
    clearTimeout(holding);
    if (from && doing === 'tapping' && event.type === 'pointerup') on.tap(from);
    else if (from && doing === 'dragging') on.lift(event.type === 'pointerup');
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
  // A tap can move the panel under the finger, where the click that follows it would land.
  element.addEventListener('touchend', (event) => event.cancelable && event.preventDefault(), { signal });
  return () => {
    clearTimeout(holding);
    listening.abort();
  };
}
