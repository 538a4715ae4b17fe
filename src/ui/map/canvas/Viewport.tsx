import { useSignal } from '@preact/signals';
import { LocateFixed, Minus, Plus } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { discard, NoRoomError } from '../../../device/canvas';
import type { Point } from '../../../model/map/hex';
import type { Camera } from './camera';
import { listen } from './gestures';
import type { Pen } from './scene';
import '../map.css';

const SETTLE_MS = 140;
const ZOOM_STEP = 1.5;
const PAN_STEP = 80;
/** A higher pixel ratio costs memory for no visible gain. */
const MAX_PIXEL_RATIO = 2;
const ARROWS: Record<string, Point> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

interface Props {
  label: string;
  camera: Camera;
  /** Draws a frame, in device pixels. `settled` is false in the middle of a pinch. */
  draw: (pen: Pen, density: number, settled: boolean) => void;
  /** Moves the camera to its home view, on the first draw and from the Home key or button. */
  home: () => void;
  homeLabel: string;
  /** Points are in map units. */
  onTap?: (at: Point) => void;
  onHold?: (at: Point) => void;
  onStroke?: (from: Point, to: Point) => void;
  onLift?: (kept: boolean) => void;
  /** Without it the arrow keys pan, as they always do with Shift. */
  onArrow?: (step: Point) => void;
  onEnter?: () => void;
  children?: ComponentChildren;
}

/** A canvas that pans and zooms by finger, wheel, button and key. */
export function Viewport(props: Props): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const latest = useRef(props);
  latest.current = props;
  const timers = useRef({ frame: 0, zooming: undefined as ReturnType<typeof setTimeout> | undefined }).current;
  const { camera } = props;
  const cramped = useSignal(false);

  const draw = (): void => {
    cancelAnimationFrame(timers.frame);
    timers.frame = 0;
    if (!canvas.current || latest.current.camera.width === 0) return;
    try {
      const pen = canvas.current.getContext('2d');
      if (!pen) throw new NoRoomError();
      pen.resetTransform();
      pen.clearRect(0, 0, pen.canvas.width, pen.canvas.height);
      latest.current.draw(pen, Math.min(MAX_PIXEL_RATIO, devicePixelRatio), timers.zooming === undefined);
      cramped.value = false;
    } catch (error) {
      if (!(error instanceof NoRoomError)) throw error;
      cramped.value = true;
    }
  };
  const redraw = (): void => {
    timers.frame ||= requestAnimationFrame(draw);
  };
  const withRedraw =
    <A extends unknown[]>(change: (...given: A) => void) =>
    (...given: A): void => {
      change(...given);
      redraw();
    };
  const pinch = withRedraw((by: number, about: Point) => {
    camera.zoom(by, about);
    clearTimeout(timers.zooming);
    timers.zooming = setTimeout(() => {
      timers.zooming = undefined;
      redraw();
    }, SETTLE_MS);
  });
  const zoom = withRedraw((by: number) => camera.zoom(by));
  const home = withRedraw(() => latest.current.home());

  useLayoutEffect(() => {
    const element = canvas.current as HTMLCanvasElement;
    const observer = new ResizeObserver(() => {
      const first = camera.width === 0;
      const density = Math.min(MAX_PIXEL_RATIO, devicePixelRatio);
      // Keep the centre when the width changes (rotation), but not when only the height does (a panel opens).
      const middle = !first && camera.width !== element.clientWidth && camera.pointAt(camera.middle);
      Object.assign(camera, { width: element.clientWidth, height: element.clientHeight });
      if (middle) camera.centre(middle);
      Object.assign(element, {
        width: Math.round(camera.width * density),
        height: Math.round(camera.height * density),
      });
      if (first && camera.width > 0) latest.current.home();
      draw();
    });
    observer.observe(element);
    const stop = listen(element, {
      tap: (at) => latest.current.onTap?.(camera.pointAt(at)),
      hold: (at) => latest.current.onHold?.(camera.pointAt(at)),
      pan: withRedraw((dx, dy) => camera.pan(dx, dy)),
      zoom: pinch,
      stroke(from, to) {
        latest.current.onStroke?.(camera.pointAt(from), camera.pointAt(to));
        redraw();
        return latest.current.onStroke !== undefined;
      },
      lift: withRedraw((kept) => latest.current.onLift?.(kept)),
    });
    return () => {
      stop();
      observer.disconnect();
      discard(element);
      cancelAnimationFrame(timers.frame);
    };
  }, [camera]);
  useLayoutEffect(redraw);

  const press = (event: KeyboardEvent): void => {
    const { key, shiftKey, ctrlKey, metaKey } = event;
    const arrow = ARROWS[key];
    if (ctrlKey || metaKey) return;
    if (arrow && props.onArrow && !shiftKey) props.onArrow(arrow);
    else if (arrow) camera.pan(-PAN_STEP * arrow[0], -PAN_STEP * arrow[1]);
    else if (key === '+' || key === '=' || key === '-') camera.zoom(key === '-' ? 1 / ZOOM_STEP : ZOOM_STEP);
    else if (key === 'Home') props.home();
    else if (key === 'Enter' || key === ' ') props.onEnter?.();
    else return;
    event.preventDefault();
    redraw();
  };
  return (
    <div class="viewport">
      {/* biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: the canvas has keys of its own, which this role hands to it. */}
      <canvas ref={canvas} role="application" tabIndex={0} data-anchor aria-label={props.label} onKeyDown={press} />
      {props.children}
      {cramped.value && (
        <p class="notice cramped" role="alert">
          {new NoRoomError().message}
        </p>
      )}
      <div class="zoom">
        <button type="button" class="icon" aria-label="Zoom out" onClick={() => zoom(1 / ZOOM_STEP)}>
          <Minus size={20} />
        </button>
        <button type="button" class="icon" aria-label="Zoom in" onClick={() => zoom(ZOOM_STEP)}>
          <Plus size={20} />
        </button>
        <button type="button" class="icon" aria-label={props.homeLabel} onClick={home}>
          <LocateFixed size={20} />
        </button>
      </div>
    </div>
  );
}
