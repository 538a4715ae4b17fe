import { discard } from '../../../device/canvas';
import type { Camera } from './camera';
import { boundsOf, type MapScene, type Pen } from './scene';
import { DETAIL_FROM, drawOverview, drawSheet } from './sheet';

const TILE_PIXELS = 192;
const OVERVIEW_PIXELS = 1400;
/** How far tiles are stretched during a pinch before they are drawn again. */
const MAX_STRETCH = 1.6;

/** Caches a scene as square tiles, so that a frame of panning costs the same on any map. */
export class Tiles {
  private readonly drawn = new Map<string, HTMLCanvasElement>();
  private overview: HTMLCanvasElement | undefined;
  private scale = 0;

  constructor(readonly scene: MapScene) {}

  /** `settled` asks for tiles at exactly the camera's scale. */
  draw(pen: Pen, camera: Camera, density: number, settled: boolean): void {
    const { scale, width, height } = camera;
    const pixel = (units: number, origin: number): number => Math.round((units - origin) * scale * density);
    const put = (image: HTMLCanvasElement, x: number, y: number, right: number, bottom: number): void => {
      const [left, top] = [pixel(x, camera.x), pixel(y, camera.y)];
      pen.drawImage(image, left, top, pixel(right, camera.x) - left, pixel(bottom, camera.y) - top);
    };
    if (scale < DETAIL_FROM) {
      const box = boundsOf(this.scene.map.grid);
      this.overview ??= drawOverview(this.scene, OVERVIEW_PIXELS).canvas;
      put(this.overview, box.x, box.y, box.x + box.width, box.y + box.height);
      return;
    }
    if (scale !== this.scale && (settled || Math.max(scale / this.scale, this.scale / scale) > MAX_STRETCH)) {
      this.keep(0);
      this.scale = scale;
    }
    const side = TILE_PIXELS / this.scale;
    let shown = 0;
    for (let col = Math.floor(camera.x / side); col * side < camera.x + width / scale; col++) {
      for (let row = Math.floor(camera.y / side); row * side < camera.y + height / scale; row++, shown++) {
        const [name, box] = [`${col} ${row}`, { x: col * side, y: row * side, width: side, height: side }];
        const tile = this.drawn.get(name) ?? drawSheet(this.scene, box, this.scale, density).canvas;
        // Reinserting keeps the cache in least-recently-used order.
        this.drawn.delete(name);
        this.drawn.set(name, tile);
        // Adjacent tiles compute their shared edge the same way, or rounding could leave a gap between them.
        put(tile, box.x, box.y, (col + 1) * side, (row + 1) * side);
      }
    }
    this.keep(2 * shown);
  }

  /** Lets go of all but the tiles last used. */
  private keep(most: number): void {
    for (const [name, tile] of this.drawn) {
      if (this.drawn.size <= most) return;
      this.drawn.delete(name);
      discard(tile);
    }
  }

  clear(): void {
    this.keep(0);
    if (this.overview) discard(this.overview);
    this.overview = undefined;
  }
}
