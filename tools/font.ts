import { readFile } from 'node:fs/promises';
import subsetFont from 'subset-font';
import type { Plugin } from 'vite';

const between = (first: number, last: number): string =>
  String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, n) => first + n));

/** ASCII, the accented letters of Latin-1, and the punctuation that we set. */
const KEPT = `${between(0x20, 0x7e)}${between(0xc0, 0xff)}‘’“”–…·`;

const SUFFIX = '.woff2?small';

/**
 * `import font from './file.woff2?small'` gives a font in base 64, without what headings never use, such as small
 * capitals: two fifths of its size.
 */
export const smallFont: Plugin = {
  name: 'small-font',
  enforce: 'pre',
  async load(id) {
    if (!id.endsWith(SUFFIX)) return null;
    const small = await subsetFont(await readFile(id.replace('?small', '')), KEPT, {
      targetFormat: 'woff2',
      keepFeatures: ['kern', 'lnum', 'tnum'],
      noHinting: true,
    });
    return `export default '${small.toString('base64')}';`;
  },
};
