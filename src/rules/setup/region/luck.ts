import { uniformFloat32 } from 'pure-rand/distribution/uniformFloat32';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

function mixed(a: number, b: number): number {
  const once = Math.imul(a ^ b ^ (a >>> 15), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

/** A value from 0 to 1 at every point, which changes smoothly. */
export type Field = (x: number, y: number) => number;

/** Every chance event in making a region, decided by its seed. */
export class Luck {
  private readonly stream: ReturnType<typeof xoroshiro128plus>;

  constructor(seed: string) {
    this.stream = xoroshiro128plus([...seed].reduce((hash, letter) => mixed(hash, letter.codePointAt(0) ?? 0), 1));
  }

  between(low: number, high: number): number {
    return low + (high - low) * uniformFloat32(this.stream);
  }

  chance(odds: number): boolean {
    return this.between(0, 1) < odds;
  }

  pick<T>(list: readonly T[]): T {
    return list[Math.floor(this.between(0, list.length))] as T;
  }

  /** Value noise in layers, the broadest with bumps about `width` apart. */
  field(width: number, layers: number): Field {
    const salt = this.stream.next();
    const corner = (x: number, y: number): number => (mixed(mixed(salt, x), y) >>> 0) / 2 ** 32;
    const eased = (part: number): number => part * part * (3 - 2 * part);
    return (across, down) => {
      let [x, y, weight, total, weights] = [across / width, down / width, 1, 0, 0];
      for (let layer = 0; layer < layers; layer++) {
        // Each layer is turned, so that the lattice does not show.
        const turned = 0.8 * x - 0.6 * y + 17.3;
        y = 0.6 * x + 0.8 * y + 5.7;
        x = turned;
        const left = Math.floor(x);
        const top = Math.floor(y);
        const u = eased(x - left);
        const v = eased(y - top);
        const upper = corner(left, top) * (1 - u) + corner(left + 1, top) * u;
        const lower = corner(left, top + 1) * (1 - u) + corner(left + 1, top + 1) * u;
        total += weight * (upper * (1 - v) + lower * v);
        weights += weight;
        weight *= 0.55;
        x *= 2;
        y *= 2;
      }
      return total / weights;
    };
  }
}
