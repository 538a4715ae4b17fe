import type { Hex, Point } from '../../../model/map/hex';
import type { Box } from './scene';

const MAX_SCALE = 110;
const DEFAULT_SCALE = 40;

/** What part of a map a canvas shows: its top left corner in map units, and pixels to the unit. */
export class Camera {
  x = 0;
  y = 0;
  width = 0;
  height = 0;
  scale = DEFAULT_SCALE;
  /** Where the party was when it was last brought into view. */
  followed: Hex | undefined;

  constructor(public bounds: Box) {}

  pointAt([x, y]: Point): Point {
    return [this.x + x / this.scale, this.y + y / this.scale];
  }

  get middle(): Point {
    return [this.width / 2, this.height / 2];
  }

  private scaleToFit({ width, height }: Box): number {
    return Math.min(this.width / width, this.height / height);
  }

  /** Clamped so that the centre of the view stays on the map. */
  pan(dx: number, dy: number): void {
    const { x, y, width, height } = this.bounds;
    const [across, down] = [this.width / this.scale / 2, this.height / this.scale / 2];
    this.x = Math.max(x - across, Math.min(x + width - across, this.x - dx / this.scale));
    this.y = Math.max(y - down, Math.min(y + height - down, this.y - dy / this.scale));
  }

  zoom(by: number, about: Point = this.middle): void {
    const [x, y] = this.pointAt(about);
    const farthest = Math.min(20, 0.9 * this.scaleToFit(this.bounds));
    this.scale = Math.max(farthest, Math.min(Math.max(MAX_SCALE, 40 * farthest), this.scale * by));
    this.x = x - about[0] / this.scale;
    this.y = y - about[1] / this.scale;
    this.pan(0, 0);
  }

  centre([x, y]: Point): void {
    this.x = x - this.width / this.scale / 2;
    this.y = y - this.height / this.scale / 2;
  }

  /** `aside` is how many pixels at the right are taken by buttons. */
  fit(box: Box, aside = 0): void {
    this.scale = Math.min(DEFAULT_SCALE, (this.width - aside) / box.width, this.height / box.height);
    this.centre([box.x + box.width / 2 + aside / 2 / this.scale, box.y + box.height / 2]);
  }

  /** Pans the least distance that puts a point at least `margin` map units inside the view. */
  keepInView([x, y]: Point, margin: number): void {
    const nudged = (from: number, pixels: number, to: number): number => {
      const length = pixels / this.scale;
      const kept = Math.min(margin, length / 2);
      return Math.min(to - kept, Math.max(to + kept - length, from));
    };
    this.x = nudged(this.x, this.width, x);
    this.y = nudged(this.y, this.height, y);
  }
}
