import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { centreOf, colOf, type Hex, hexIn, hexLine, hexUnder, isOn, type Point, rowOf } from '../../../model/map/hex';
import { Camera } from './camera';
import { drawHexPath, drawPins, type Pins } from './overlay';
import { type Box, boundsOf, type MapScene, type Pen, traceHex, wash } from './scene';
import { Tiles } from './tiles';
import { Viewport } from './Viewport';

/** Paints by dragging. The stroke is previewed, and passed to `onDone` when the finger lifts. */
export interface Brush {
  colour: string;
  line: boolean;
  onDone: (hexes: Hex[]) => Promise<unknown>;
}

interface Props {
  scene: MapScene;
  pins?: Pins;
  /** Hexes to bring into view, each time this list changes. */
  framed?: readonly Hex[];
  brush?: Brush;
  onTap?: (hex: Hex) => void;
  onHold?: (hex: Hex) => void;
  /** What a screen reader says of the hex under the keyboard's cursor. */
  describe?: (hex: Hex) => string;
  children?: ComponentChildren;
}

/** Map units kept in view around the party, enough for its neighbours and their travel times. */
const PARTY_MARGIN = 3;
const BUTTONS_WIDTH = 56;
const MIN_BRUSH_SCALE = 24;

let last: { name: string; camera: Camera } | undefined;

/** Reuses the last camera, so that the view survives a change of tab, or between playing and editing. */
function cameraFor(name: string, bounds: Box, fresh: boolean): Camera {
  if (fresh) return new Camera(bounds);
  if (last?.name !== name) last = { name, camera: new Camera(bounds) };
  return last.camera;
}

export function boxAround(pointy: boolean, hexes: readonly Hex[], margin: number): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const [x, y] of hexes.map((hex) => centreOf(pointy, hex))) {
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)];
  }
  return { x: left - margin, y: top - margin, width: right - left + 2 * margin, height: bottom - top + 2 * margin };
}

export function HexCanvas({ scene, pins = {}, framed, brush, onTap, onHold, describe, children }: Props): JSX.Element {
  const { grid, id, name } = scene.map;
  const camera = useMemo(() => cameraFor(`${scene.audience} ${id} ${name}`, boundsOf(grid), !onTap), [id]);
  camera.bounds = boundsOf(grid);
  const tiles = useMemo(() => new Tiles(scene), [scene]);
  useLayoutEffect(() => () => tiles.clear(), [tiles]);
  const cursor = useSignal<Hex | null>(null);
  const stroke = useRef<Hex[]>([]);
  const shown = useRef<{ framed?: readonly Hex[]; height: number }>({ height: 0 });
  const centre = (hex: Hex): Point => centreOf(grid.pointy, hex);
  const withHex =
    (act?: (hex: Hex) => void) =>
    (at: Point): void => {
      const hex = hexUnder(grid.pointy, at);
      cursor.value = null;
      if (isOn(grid, hex)) act?.(hex);
    };

  const home = (): void => {
    if (pins.party === undefined) camera.fit(camera.bounds, onTap ? 0 : BUTTONS_WIDTH);
    else camera.fit(boxAround(grid.pointy, [pins.party], PARTY_MARGIN - 0.3));
    if (brush) camera.zoom(Math.max(1, MIN_BRUSH_SCALE / camera.scale));
  };
  /** Whether a panel has just risen over this point. */
  const isCovered = ([x, y]: Point): boolean => {
    const [right, top] = camera.pointAt([camera.width, camera.height]);
    const [left, bottom] = camera.pointAt([0, shown.current.height]);
    return bottom > top && x > left && x < right && y > top - 1 && y < bottom;
  };
  const follow = (): void => {
    const { party } = pins;
    const resized = camera.height !== shown.current.height;
    if (framed && (framed !== shown.current.framed || resized))
      camera.fit(boxAround(grid.pointy, framed, 2), BUTTONS_WIDTH);
    else if (party !== undefined && (camera.followed === undefined || (shown.current.framed && !framed))) home();
    else if (party !== undefined && party !== camera.followed) camera.keepInView(centre(party), PARTY_MARGIN);
    else if (resized && typeof pins.picked === 'number') camera.keepInView(centre(pins.picked), 1.2);
    else if (party !== undefined && !brush && isCovered(centre(party))) camera.keepInView(centre(party), 1.2);
    camera.followed = party;
    shown.current = { framed, height: camera.height };
  };
  const draw = (pen: Pen, density: number, settled: boolean): void => {
    follow();
    tiles.draw(pen, camera, density, settled);
    const unit = camera.scale * density;
    pen.setTransform(unit, 0, 0, unit, -camera.x * unit, -camera.y * unit);
    if (brush?.line) drawHexPath(pen, scene, stroke.current, brush.colour, 0.16);
    else if (brush) {
      pen.beginPath();
      for (const hex of stroke.current) traceHex(pen, grid.pointy, ...centre(hex));
      wash(pen, brush.colour, 0.85);
    }
    const { x, y, width, height, scale } = camera;
    const seen = { x, y, width: width / scale, height: height / scale };
    drawPins(pen, scene, { ...pins, picked: cursor.value ?? pins.picked }, scale, seen);
  };

  const extend = (from: Point, to: Point): void => {
    const hexes = stroke.current;
    if (hexes.length === 0) hexes.push(hexUnder(grid.pointy, from));
    const hex = hexUnder(grid.pointy, to);
    const [x, y] = centre(hex);
    // A line that only clips a hex's corner was not meant to pass through it.
    if (brush?.line && Math.hypot(to[0] - x, to[1] - y) > 0.75) return;
    if (brush?.line && hex === hexes.at(-2)) hexes.pop();
    else hexes.push(...hexLine(hexes.at(-1) as Hex, hex).slice(1));
  };
  const lift = (kept: boolean): void => {
    const hexes = stroke.current;
    stroke.current = [];
    if (kept && hexes.length > 0) void brush?.onDone(hexes);
  };
  const arrow = ([across, down]: Point): void => {
    const from = cursor.value ?? pins.picked ?? pins.party ?? hexIn(grid, 0, 0);
    const to = hexIn(grid, colOf(grid, from) + across, rowOf(grid, from) + down);
    cursor.value = isOn(grid, to) ? to : from;
    camera.keepInView(centre(cursor.value), 2);
  };

  return (
    <Viewport
      label={`${name}. Arrow keys choose a hex, Enter taps it, plus and minus zoom.`}
      camera={camera}
      draw={draw}
      home={home}
      homeLabel={pins.party === undefined ? 'Show the whole map' : 'Show the party'}
      onTap={withHex(onTap)}
      onHold={withHex(onHold)}
      onStroke={brush && extend}
      onLift={lift}
      onArrow={onTap && arrow}
      onEnter={() => cursor.value !== null && onTap?.(cursor.value)}
    >
      <p class="unseen" aria-live="polite">
        {cursor.value !== null && describe?.(cursor.value)}
      </p>
      {children}
    </Viewport>
  );
}
