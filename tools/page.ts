import { createHash } from 'node:crypto';
import { build, type HtmlTagDescriptor, type Plugin, type ResolvedConfig, type Rolldown } from 'vite';

const POLICY = [
  "default-src 'self'",
  "img-src 'self' blob: data:",
  "media-src 'self' blob:",
  "style-src-attr 'unsafe-inline'",
  "worker-src 'self'",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'self'",
];

/** Builds `src/head.ts`, telling it the names of this build's files. */
async function headScript(bundle: Rolldown.OutputBundle, { root, build: { target } }: ResolvedConfig): Promise<string> {
  const named = Object.values(bundle).map(({ name = '', fileName }) => [name, `./${fileName}`] as const);
  const files = (...names: string[]): string[] => named.flatMap(([name, file]) => (names.includes(name) ? file : []));
  const rulesets = named.flatMap(([name, file]) => (name.startsWith('ruleset-') ? [[name.slice(8), file]] : []));
  const FILES = {
    day: files('rules', 'day'),
    writing: files('base', 'rolldown-runtime', 'database', 'log', 'commands'),
    map: files('map', 'mapRules', 'backup', 'forecast'),
    rulesets: Object.fromEntries(rulesets),
  };
  const built = await build({
    root,
    configFile: false,
    publicDir: false,
    logLevel: 'error',
    define: { FILES },
    build: { write: false, target, rolldownOptions: { input: 'src/head.ts', output: { format: 'iife' } } },
  });
  return (built as Rolldown.RolldownOutput).output[0].code;
}

let config: ResolvedConfig;

/** Builds only: the development server needs inline styles and a socket. */
export const pageHead: Plugin = {
  name: 'page-head',
  apply: 'build',
  configResolved(resolved) {
    config = resolved;
  },
  async transformIndexHtml(html, { bundle = {} }) {
    const script = await headScript(bundle, config);
    const hash = createHash('sha256').update(script).digest('base64');
    const content = [...POLICY, `script-src 'self' 'sha256-${hash}'`].join('; ');
    const tags: HtmlTagDescriptor[] = [
      // The encoding counts only within the page's first kilobyte.
      { tag: 'meta', attrs: { charset: 'utf-8' }, injectTo: 'head-prepend' },
      { tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content }, injectTo: 'head-prepend' },
      { tag: 'script', children: script, injectTo: 'head-prepend' },
    ];
    // `requests.ts` has copied that chunk into those that need it at once.
    return { html: html.replace(/<script [^>]*\/base-.*?<\/script>/, ''), tags };
  },
};
