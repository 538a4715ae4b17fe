import { readFileSync } from 'node:fs';
import { Marked, type Tokens } from 'marked';
import type { Plugin } from 'vite';

const SUFFIX = '?guide';

/** As GitHub names a heading, so that a link works there too. */
function slug(heading: string): string {
  return heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} -]/gu, '')
    .replaceAll(' ', '-');
}

/** One of `docs/*-guide.md` as the app shows it. */
export function guideHtml(file: string): string {
  const own = /(\w+)-guide\.md$/.exec(file)?.[1];
  const marked = new Marked({
    renderer: {
      // The screen has the title.
      heading({ depth, text, tokens }) {
        const level = depth + 1;
        return depth === 1 ? '' : `<h${level} id="${slug(text)}">${this.parser.parseInline(tokens)}</h${level}>`;
      },
      link({ href, tokens }) {
        const words = this.parser.parseInline(tokens);
        if (/^https?:/.test(href)) return `<a href="${href}" target="_blank" rel="noreferrer">${words}</a>`;
        const [path = '', heading = ''] = href.split('#');
        const guide = path ? /^(\w+)-guide\.md$/.exec(path)?.[1] : own;
        if (guide) return `<a href="#/guide/${guide}/${heading}">${words}</a>`;
        return `${words} <small>(${new URL(path, 'file:///docs/').pathname.slice(1)})</small>`;
      },
      // The pictures are not in the offline download.
      image: () => '',
      // A phone has no room for columns, so each row is an entry under its first cell.
      table({ header, rows }) {
        const words = (cell?: Tokens.TableCell): string => this.parser.parseInline(cell?.tokens ?? []);
        const label = (column: number): string =>
          header.length > 2 ? `<small>${words(header[column])}:</small> ` : '';
        const entries = rows.length === 1 ? header.map((head, column) => [head, rows[0]?.[column]]) : rows;
        const caption = rows.length > 1 ? `<small>${words(header[0])}…</small>` : '';
        const items = entries.map(([first, ...rest]) => {
          const details = rest.map((cell, at) => words(cell) && `<dd>${label(at + 1)}${words(cell)}</dd>`);
          return `<div><dt>${words(first)}</dt>${details.join('')}</div>`;
        });
        return `${caption}<dl class="list">${items.join('')}</dl>`;
      },
    },
  });
  return marked.parse(readFileSync(file, 'utf8'), { async: false });
}

/** `import html from './gm-guide.md?guide'` gives the guide as HTML, so the app needs no parser to show it. */
export const guides: Plugin = {
  name: 'guides',
  enforce: 'pre',
  load(id) {
    if (!id.endsWith(SUFFIX)) return null;
    const file = id.slice(0, -SUFFIX.length);
    this.addWatchFile(file);
    return `export default ${JSON.stringify(guideHtml(file))};`;
  },
};
