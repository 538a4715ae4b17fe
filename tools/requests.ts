import { minifySync, type Plugin, type Rolldown } from 'vite';

/** The chunks that a start waits for, and the small ones that they import. The small ones must keep no state. */
const [AT_START, SMALL] = [/^(shell|rules|day)$/, /^(base|rolldown-runtime)$/];

const pairs = (list: string): string[][] => list.split(',').map((pair) => pair.trim().split(' as '));

/** Turns an import from a small chunk into a copy of what it names. */
function withCopy(code: string, small: Rolldown.OutputChunk): string {
  const [, body, exported = ''] = /^([\s\S]*)export\s*\{([^}]*)\};?\s*$/.exec(small.code) ?? [];
  const locals = new Map(pairs(exported).map(([local, name = local]) => [name, local]));
  const file = small.fileName.split('/').at(-1);
  return code.replace(new RegExp(`import\\s*\\{([^}]*)\\}\\s*from\\s*"\\./${file}";`), (_all, imported: string) => {
    const names = pairs(imported);
    const copy = `export default (()=>{${body};return[${names.map(([name]) => locals.get(name))}]})()`;
    const shaken = minifySync('copy.js', copy, { module: true }).code.replace(/^export default\s*/, '');
    if (/\bclass\b/.test(shaken)) throw new Error(`A class of ${file} was copied, so instanceof would fail.`);
    return `const[${names.map(([name, local = name]) => local)}]=${shaken};`;
  });
}

/** A request costs a slow phone about 10 ms however little it brings, so a start makes as few as it can. */
export const fewRequests: Plugin = {
  name: 'few-requests',
  generateBundle: {
    order: 'post',
    handler(_options, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
      for (const chunk of chunks.filter(({ name }) => AT_START.test(name)))
        for (const small of chunks.filter(({ name }) => SMALL.test(name))) chunk.code = withCopy(chunk.code, small);
    },
  },
};
