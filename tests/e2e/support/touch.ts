import type { Page } from '@playwright/test';

export type Point = [x: number, y: number];

const ROOT3 = Math.sqrt(3);
const STEPS = 6;

/** Real fingers. Each follows its own list of points, and all lift at the end. */
export async function touch(page: Page, ...fingers: Point[][]) {
  const cdp = await page.context().newCDPSession(page);
  const send = (type, points: Point[]) =>
    cdp.send('Input.dispatchTouchEvent', { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
  await send(
    'touchStart',
    fingers.map(([first]) => first),
  );
  for (let leg = 1; leg < fingers[0].length; leg++) {
    for (let step = 1; step <= STEPS; step++) {
      await send(
        'touchMove',
        fingers.map(
          (path) =>
            [0, 1].map(
              (axis) => path[leg - 1][axis] + ((path[leg][axis] - path[leg - 1][axis]) * step) / STEPS,
            ) as Point,
        ),
      );
    }
  }
  await send('touchEnd', []);
  await cdp.detach();
}

export const canvas = (page: Page) => page.getByRole('application');

/** Brings the map to its home view, and gives where the hex so many steps from the middle one lies. */
export async function fromMiddle(page: Page, scale = 40) {
  await page.getByRole('button', { name: /^Show the (party|whole map)/ }).click();
  const { x, y, width, height } = await canvas(page).boundingBox();
  return (q: number, r: number): Point => [
    x + width / 2 + 1.5 * q * scale,
    y + height / 2 + ROOT3 * (r + q / 2) * scale,
  ];
}

/** Picks a hex by keyboard, so many columns and rows from the picked one or the party's. */
export async function pickByKeys(page: Page, cols: number, rows: number) {
  await canvas(page).focus();
  for (let n = 0; n < Math.abs(cols); n++) await page.keyboard.press(cols < 0 ? 'ArrowLeft' : 'ArrowRight');
  for (let n = 0; n < Math.abs(rows); n++) await page.keyboard.press(rows < 0 ? 'ArrowUp' : 'ArrowDown');
  await page.keyboard.press('Enter');
}

/** The colour that the canvas shows at a point of the page, as red, green, blue and alpha. */
export function colourAt(page: Page, [x, y]: Point) {
  return canvas(page).evaluate(
    (element: HTMLCanvasElement, [px, py]) => {
      const { left, top, width } = element.getBoundingClientRect();
      const density = element.width / width;
      return [...element.getContext('2d').getImageData((px - left) * density, (py - top) * density, 1, 1).data];
    },
    [x, y],
  );
}
