import type { Plugin } from 'vite';

const PLAIN_ERROR: [RegExp, string] = [/[\s\S]*_wrapNativeSuper\(Error\)[\s\S]*/, 'export default Error;'];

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
  // A workbook is handed over checked and uncompressed, and its faults are worded by us.
  'read-excel-file/modules/export/unpackXlsxFileUniversal.js': [
    [
      /[\s\S]*export default function unpackXlsxFile\(input\)[\s\S]*/,
      'import { unzipSync } from "fflate"; export default async (zip) => unzipSync(new Uint8Array(zip));',
    ],
  ],
  'read-excel-file/modules/xlsx/file/InvalidInputError.js': [PLAIN_ERROR],
  'read-excel-file/modules/xlsx/InvalidSpreadsheetError.js': [PLAIN_ERROR],
  'read-excel-file/modules/xlsx/SheetNotFoundError.js': [PLAIN_ERROR],
  // CSV is parsed from one string, with its delimiter given: no streams, workers, headers or typing.
  'papaparse/papaparse.js': [
    [/^\tif \(IS_PAPA_WORKER\)$[\s\S]*?^\t\}/m, ''],
    [
      /^\tPapa\.(\w+Streamer|ParserHandle|WORKERS_SUPPORTED) = .*|^\tif \(typeof PAPA_BROWSER_CONTEXT[\s\S]*?^\t\}/gm,
      '',
    ],
    [/^\t\w+Streamer\.prototype.*/gm, ''],
    [/^\tfunction (\w+Streamer|ParserHandle|\w*[wW]orker\w*|mainThread\w+)\([\s\S]*?^\t\}/gm, ''],
    [
      /(?<=^\tfunction CsvToJson\(_input, _config\)\s+\{)[\s\S]*?(?=^\t\})/m,
      'return new Parser(_config).parse(stripBom(_input));',
    ],
    [/config\.header && !baseIndex/, 'false'],
  ],
  // Its cache serves only live queries, and we switch it off.
  'dexie/dist/modern/dexie.mjs': [[/this\.use\(cacheMiddleware\);/, '']],
  // No other library is given our schemas.
  'valibot/dist/index.mjs': [[/^\tschema\["~standard"\] = \{[\s\S]*?^\t\};/m, '']],
  // We draw a code's squares ourselves.
  'qr/index.js': [[/return (render(Ascii|Term|Svg|Gif)|gifDataUrl)\(.*/g, 'return;']],
  // An icon's strokes are never reordered, so they need no keys. Nothing goes by its name.
  'lucide-preact/dist/esm/icons/': [
    [/,\s*key: "\w+"/g, ''],
    [/name: "[\w-]+",\s*size: 24,/, ''],
  ],
  // An icon is given a size and attributes, and takes nothing from a context.
  'lucide-preact/dist/esm/createLucideIcon.mjs': [
    [
      /[\s\S]*function createLucideIcon\(iconDataOrName[\s\S]*/,
      `import { h } from 'preact';
      export default ({ node }) => ({ size = 24, strokeWidth = 2, ...rest }) => h(
        'svg',
        {
          width: size, height: size, viewBox: '0 0 24 24', fill: 'none', stroke: 'currentColor',
          'stroke-width': strokeWidth, 'stroke-linecap': 'round', 'stroke-linejoin': 'round',
          'aria-hidden': rest['aria-label'] ? undefined : true, ...rest,
        },
        node.map(([tag, attributes]) => h(tag, attributes)),
      );`,
    ],
  ],
  // The page's head does the preloading. A script that cannot be fetched is still announced.
  'vite/preload-helper': [
    [
      /[\s\S]*vite:preloadError[\s\S]*/,
      `export const __vitePreload = (load) => load().catch((payload) => {
        dispatchEvent(Object.assign(new Event('vite:preloadError'), { payload }));
        throw payload;
      });`,
    ],
  ],
};

/** Keeps those parts out of the offline download. A new version that reads otherwise fails the build. */
export const withoutUnused: Plugin = {
  name: 'without-unused',
  apply: 'build',
  transform(code, id) {
    if (id.endsWith('icons/index.mjs')) return null;
    const [file, cuts] =
      Object.entries(CUTS).find(([path]) => id.includes(`/node_modules/${path}`) || id.startsWith(`\0${path}`)) ?? [];
    const cut = cuts?.reduce((text, [from, to]) => {
      if (text.search(from) < 0) this.error(`${file} no longer has ${from}. See tools/unused.ts.`);
      return text.replace(from, to);
    }, code);
    return cut && { code: cut, map: null };
  },
};
