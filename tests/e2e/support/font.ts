import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { BrowserContext } from '@playwright/test';

interface Face {
  weight: string;
  unicodeRange: string;
  base64: string;
}

const WEIGHTS = ['400', '600', '700'];
/** The last two hold the app's arrows, ticks and signs. */
const SUBSETS = ['latin', 'latin-ext', 'math', 'symbols'];

const read = (file: string): Buffer =>
  readFileSync(createRequire(import.meta.url).resolve(`@fontsource/roboto/${file}`));
const RANGES: Record<string, string> = JSON.parse(read('unicode.json').toString());
const FACES = WEIGHTS.flatMap((weight) =>
  SUBSETS.map((subset) => ({
    weight,
    unicodeRange: RANGES[subset],
    base64: read(`files/roboto-${subset}-${weight}-normal.woff2`).toString('base64'),
  })),
);

/** Runs in the page. Fonts made from bytes and constructed style sheets need no exception to the content policy. */
function installFont(faces: Face[]): void {
  const family = 'TestRoboto';
  for (const { base64, ...descriptors } of faces) {
    const text = atob(base64);
    const bytes = new Uint8Array(text.length);
    for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
    document.fonts.add(new FontFace(family, bytes, descriptors));
  }
  const sheet = new CSSStyleSheet();
  // Without geometricPrecision, the machine's hinting settings round the widths of letters.
  sheet.replaceSync(`:root { --sans: ${family} !important } * { text-rendering: geometricPrecision }`);
  document.adoptedStyleSheets.push(sheet);
  // A canvas names its font itself, out of reach of CSS.
  const { prototype } = CanvasRenderingContext2D;
  const { set } = Object.getOwnPropertyDescriptor(prototype, 'font');
  Object.defineProperty(prototype, 'font', {
    set(font: string) {
      set.call(this, font.replace('system-ui', family));
    },
  });
}

const prepared = new WeakSet<BrowserContext>();

/** Shows Roboto, as Android does, in place of the machine's font. `SYSTEM_FONT=1` keeps the machine's. */
export async function useTestFont(context: BrowserContext): Promise<void> {
  if (process.env.SYSTEM_FONT || prepared.has(context)) return;
  prepared.add(context);
  await context.addInitScript(installFont, FACES);
}
