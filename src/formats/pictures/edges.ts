import type { Size } from '../../model/map/alignment';

/** Red, green, blue and alpha for each pixel, as a canvas gives them. */
export interface Pixels extends Size {
  data: Uint8ClampedArray;
}

/**
 * How strong an edge each pixel is on, and which way it faces, as the cosine and sine of twice the angle. Doubling makes
 * the two banks of a line add up, while texture that faces every way cancels out.
 */
export interface Edges extends Size {
  cos: Float32Array;
  sin: Float32Array;
}

/** Each value becomes a weighted mean of itself and its eight neighbours. */
function soften(values: Float32Array, width: number): void {
  for (const step of [1, width]) {
    const old = values.slice();
    for (let at = step; at < values.length - step; at++)
      values[at] = 0.3 * (old[at - step] as number) + 0.4 * (old[at] as number) + 0.3 * (old[at + step] as number);
  }
}

export function edgesOf({ data, width, height }: Pixels): Edges {
  const [cos, sin] = [new Float32Array(width * height), new Float32Array(width * height)];
  const line = 4 * width;
  for (let y = 1; y < height - 1; y++) {
    for (let at = y * width + 1; at < (y + 1) * width - 1; at++) {
      let straight = 0;
      let slanted = 0;
      let power = 0;
      for (let colour = 4 * at; colour < 4 * at + 3; colour++) {
        const dx = (data[colour + 4] as number) - (data[colour - 4] as number);
        const dy = (data[colour + line] as number) - (data[colour - line] as number);
        straight += dx * dx - dy * dy;
        slanted += 2 * dx * dy;
        power += dx * dx + dy * dy;
      }
      // The square root of the slope, so that a faint grid counts beside bold drawing.
      const weight = power && Math.sqrt(Math.sqrt(power)) / power;
      cos[at] = straight * weight;
      sin[at] = slanted * weight;
    }
  }
  soften(cos, width);
  soften(sin, width);
  return { width, height, cos, sin };
}
