// Our own skylines and weather, as paths on a tile that repeats across the header. The ground is at the tile's foot.

export const TILE = { width: 360, height: 80 } as const;

/** The same scatter every time, between 0 and 1. */
function scatter(n: number, salt: number): number {
  return (((Math.sin(n * 12.9898 + salt * 78.233) * 43758.5453) % 1) + 1) % 1;
}

/** So many shapes spread along the tile. Each gets its place, and two numbers to vary it by. */
function row(count: number, salt: number, shape: (x: number, a: number, b: number) => string): string {
  const step = TILE.width / count;
  const drawn = Array.from({ length: count }, (_, n) =>
    shape((n + 0.3 + 0.4 * scatter(n, salt)) * step, scatter(n, salt + 1), scatter(n, salt + 2)),
  );
  return drawn.join('').replace(/\.\d+/g, (decimals) => decimals.slice(0, 2));
}

/** Smooth ground through these heights, which meets itself at the tile's edge. */
function smoothGround(heights: readonly number[]): string {
  const step = TILE.width / heights.length;
  const curves = heights.map((from, n) => {
    const to = heights[(n + 1) % heights.length];
    return `C${(n + 0.5) * step} ${from} ${(n + 0.5) * step} ${to} ${(n + 1) * step} ${to}`;
  });
  return `M0 81V${heights[0]}${curves.join('')}V81z`;
}

function jagged(heights: readonly number[]): string {
  const step = TILE.width / heights.length;
  return `M0 81${[...heights, heights[0]].map((y, n) => `L${n * step} ${y}`).join('')}V81z`;
}

const firs = (count: number, foot: number, tall: number, salt: number): string =>
  row(count, salt, (x, a) => {
    const [h, w] = [tall * (0.6 + 0.4 * a), tall * 0.2];
    return `M${x - w} ${foot}l${w * 0.7} ${-h / 2}h${-w * 0.4}l${w * 0.7} ${-h / 2}l${w * 0.7} ${h / 2}h${-w * 0.4}l${w * 0.7} ${h / 2}z`;
  });

const crowns = (count: number, foot: number, size: number, salt: number): string =>
  row(count, salt, (x, a) => {
    const r = size * (0.6 + 0.4 * a);
    return `M${x - 0.8} ${foot}v${-r}a${r} ${r * 0.8} 0 1 1 1.6 0v${r}z`;
  });

const stalks = (count: number, tall: number, salt: number): string =>
  row(count, salt, (x, a, b) => {
    const [h, lean] = [tall * (0.5 + 0.5 * a), 8 * b - 4];
    return `M${x} 80l${lean} ${-h}l${1.6 - lean} ${h}zm3 0l${lean + 3} ${-h * 0.7}l${-1.6 - lean} ${h * 0.7}z`;
  });

const palms = (count: number, salt: number): string =>
  row(count, salt, (x, a) => {
    const top = 58 - 10 * a;
    const fronds = [-1, 1].map(
      (side) =>
        `M${x + 3} ${top}q${7 * side} -7 ${14 * side} 1q${-7 * side} -3 ${-14 * side} -1q${8 * side} 0 ${10 * side} 9q${-3 * side} -6 ${-10 * side} -9z`,
    );
    return `M${x} 80L${x + 2.4} ${top}h1.2L${x + 2.4} 80z${fronds.join('')}`;
  });

/** The far, middle and near ground. Each layer is a list, since shapes that overlap must be filled one by one. */
export const SKYLINES: Record<string, () => string[][]> = {
  plains: () => [
    [smoothGround([64, 61, 65, 62])],
    [smoothGround([70, 68, 72]), crowns(4, 72, 6, 3)],
    [smoothGround([76, 78, 75]), stalks(22, 10, 5)],
  ],
  hills: () => [
    [smoothGround([56, 42, 58, 46, 60])],
    [smoothGround([58, 70, 54, 68]), crowns(3, 70, 5, 2)],
    [smoothGround([76, 68, 77, 72])],
  ],
  forest: () => [
    [smoothGround([58, 48, 56, 50])],
    [smoothGround([70, 68]), firs(30, 72, 26, 1)],
    [smoothGround([77, 76]), firs(17, 80, 30, 4)],
  ],
  swamp: () => [
    [smoothGround([67, 66]), crowns(11, 68, 7, 7)],
    [smoothGround([73, 74]), crowns(4, 75, 10, 2)],
    [smoothGround([78, 77]), stalks(20, 22, 9)],
  ],
  mountains: () => [
    [jagged([58, 42, 50, 36, 54, 46, 60, 38, 48, 43, 62, 50])],
    [jagged([68, 56, 64, 70, 50, 61, 57, 71, 54, 66])],
    [jagged([76, 70, 78, 73, 77, 68, 75, 78])],
  ],
  water: () => [
    [smoothGround([64, 64, 64, 57, 62, 64])],
    [smoothGround(Array(12).fill([69, 71]).flat())],
    [smoothGround(Array(8).fill([74, 78]).flat())],
  ],
  desert: () => [
    [jagged([64, 64, 63, 50, 50, 62, 64, 64, 63, 64, 55, 55, 55, 64, 64, 64])],
    [smoothGround([72, 60, 73, 66])],
    [smoothGround([72, 78, 74])],
  ],
  tundra: () => [
    [jagged([64, 58, 63, 65, 55, 62, 66, 61])],
    [smoothGround([72, 70]), firs(5, 73, 12, 6)],
    [smoothGround([77, 75, 78])],
  ],
  jungle: () => [
    [smoothGround([56, 44, 58, 52])],
    [smoothGround([70, 68]), crowns(20, 74, 11, 2)],
    [smoothGround([77, 75]), palms(5, 8), stalks(16, 12, 1)],
  ],
};

export const stars = (): string => row(26, 3, (x, a) => `M${x} ${34 + 26 * a}h.1`);
export const rain = (): string => row(46, 2, (x, a) => `M${x} ${32 + 34 * a}l-3 9`);
export const snow = (): string => row(48, 6, (x, a) => `M${x} ${34 + 40 * a}h.1`);
export const clouds = (): string =>
  row(4, 4, (x, a) => `M${x - 26} ${48 + 8 * a}a7 6 0 0 1 9 -6a11 9 0 0 1 20 -2a9 7 0 0 1 14 3a6 5 0 0 1 7 5z`);
export const mist = (): string => row(5, 5, (x, a) => `M${x - 22} ${50 + 18 * a}h44`);
export const BOLT = 'M250 36l-8 14h6l-5 14 13-18h-7l6-10z';
export const TENT = 'M-13 80l13-17 13 17z';
export const FIRE = 'M20 78c-4-3-1-6 1-10 1 3 5 6 2 10z';
