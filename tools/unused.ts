import type { Plugin } from 'vite';

/** What libraries set up as they load, or choose by an argument, and so no bundler can tell that we never use. */
const CUTS: Record<string, [from: RegExp, to: string][]> = {
  // Markdown is lexed, and never rendered.
  'marked/lib/marked.esm.js': [
    [/var \w+=new \w+;function [^\n]{0,1500}export\{[^}]*?([\w$]+ as Lexer)[^}]*\};/, 'export{$1};'],
  ],
  // YAML is read with every value as text, and never written.
  'js-yaml/dist/js-yaml.mjs': [
    [/^var DEFAULT_LOAD_OPTIONS = [\s\S]*/m, 'export { constructFromEvents, FAILSAFE_SCHEMA, parseEvents };'],
    [/^var (JSON|CORE|YAML11|DUMP)_SCHEMA = [\s\S]*?^\S.*\);$/gm, ''],
    [/schema: CORE_SCHEMA/g, 'schema: FAILSAFE_SCHEMA'],
    [/= (?=define\w+Tag\()/g, '= /* @__PURE__ */ '],
  ],
  // A workbook is handed over uncompressed, so it needs no workers to inflate it.
  'read-excel-file/modules/zip/unzipFromUint8Array.js': [
    [/import \{ unzip \} from/, 'import { unzipSync } from'],
    [/options, unzipAsync,/, 'options, async (zip) => unzipSync(zip),'],
    [/^function unzipAsync[\s\S]*?^\}/m, ''],
  ],
  // We draw a code's squares ourselves.
  'qr/index.js': [[/return (render(Ascii|Term|Svg|Gif)|gifDataUrl)\(.*/g, 'return;']],
  // An icon's strokes are never reordered, so they need no keys.
  'lucide-preact/dist/esm/icons/': [[/,\s*key: "\w+"/g, '']],
};

/** Keeps those parts out of the offline download. A new version that reads otherwise fails the build. */
export const withoutUnused: Plugin = {
  name: 'without-unused',
  apply: 'build',
  transform(code, id) {
    if (id.endsWith('icons/index.mjs')) return null;
    const [file, cuts] = Object.entries(CUTS).find(([path]) => id.includes(`/node_modules/${path}`)) ?? [];
    const cut = cuts?.reduce((text, [from, to]) => {
      if (text.search(from) < 0) this.error(`${file} no longer has ${from}. See tools/unused.ts.`);
      return text.replace(from, to);
    }, code);
    return cut && { code: cut, map: null };
  },
};
