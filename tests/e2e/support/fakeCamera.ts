import { writeFileSync } from 'node:fs';
import { chromium, type Page } from '@playwright/test';

const [WIDTH, HEIGHT] = [640, 480];

/** The code on a page: slightly tilted and blurred, at the rate that it is shown. */
function shoot(page: Page, frames: number): Promise<string[]> {
  return page.getByTestId('code').evaluate(
    async (code, [width, height, wanted]) => {
      const pen = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
      const shots = [];
      while (shots.length < wanted) {
        shots.push(await createImageBitmap(code));
        await new Promise((next) => setTimeout(next, 100));
      }
      return shots.map((shot) => {
        pen.reset();
        pen.fillStyle = '#777';
        pen.fillRect(0, 0, width, height);
        pen.translate(width / 2, height / 2);
        pen.rotate(0.05);
        pen.imageSmoothingEnabled = false;
        pen.filter = 'blur(0.6px)';
        pen.drawImage(shot, -200, -200, 400, 400);
        const { data } = pen.getImageData(0, 0, width, height);
        return btoa(Array.from({ length: width * height }, (_, at) => String.fromCharCode(data[4 * at])).join(''));
      });
    },
    [WIDTH, HEIGHT, frames],
  );
}

/** Films one page's code, or several in turn. */
export async function film(pages: Page | Page[], file: string, frames = 24) {
  const pictures = (await Promise.all([pages].flat().map((page) => shoot(page, frames)))).flat();
  const grey = Buffer.alloc((WIDTH * HEIGHT) / 2, 128);
  const body = pictures.flatMap((picture) => [Buffer.from('FRAME\n'), Buffer.from(picture, 'base64'), grey]);
  writeFileSync(file, Buffer.concat([Buffer.from(`YUV4MPEG2 W${WIDTH} H${HEIGHT} F10:1 Ip A1:1 C420jpeg\n`), ...body]));
}

/** A browser of its own, whose camera plays the file as it stands when a scan starts. */
export async function phoneWithCamera(file: string) {
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM,
    args: [
      '--use-fake-device-for-media-stream',
      '--use-fake-ui-for-media-stream',
      `--use-file-for-fake-video-capture=${file}`,
    ],
  });
  const context = await browser.newContext({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });
  return { browser, context, page: await context.newPage() };
}
