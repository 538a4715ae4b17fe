import subsetFont from 'subset-font';
import type { Plugin } from 'vite';

const between = (first: number, last: number): string =>
  String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, n) => first + n));

/** ASCII, the accented letters of Latin-1, and the punctuation that we set. */
const KEPT = `${between(0x20, 0x7e)}${between(0xc0, 0xff)}‘’“”–…·`;

/** Leaves out of the headings' font what headings never use, such as small capitals: two fifths of its size. */
export const smallFont: Plugin = {
  name: 'small-font',
  async generateBundle(_options, bundle) {
    for (const file of Object.values(bundle))
      if (file.type === 'asset' && file.fileName.endsWith('.woff2'))
        file.source = await subsetFont(Buffer.from(file.source), KEPT, {
          targetFormat: 'woff2',
          keepFeatures: ['kern', 'lnum', 'tnum'],
          noHinting: true,
        });
  },
};
