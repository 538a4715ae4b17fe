export class NoRoomError extends Error {
  constructor() {
    super('This phone has no room to draw that. Close the app and open it again.');
  }
}

/** iOS caps all canvases together, and past that gives no context. */
export function newCanvas(width: number, height: number): CanvasRenderingContext2D {
  const pen = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d');
  if (!pen) throw new NoRoomError();
  return pen;
}

/** iOS counts a canvas against its cap until it is collected, which can be much later. */
export function discard(canvas: HTMLCanvasElement): void {
  canvas.width = 0;
  canvas.height = 0;
}
