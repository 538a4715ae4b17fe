import type { Plugin, Rolldown } from 'vite';

const SUFFIX = '?chunk';

/**
 * `import url from './file.ts?chunk'` gives the address of an entry in the same build. A worker started from it shares
 * the rules' chunk with the page, where Vite's own workers would each carry a copy.
 */
export const workerChunks: Plugin = {
  name: 'worker-chunks',
  enforce: 'pre',
  load(id) {
    if (!id.endsWith(SUFFIX)) return null;
    const file = id.slice(0, -SUFFIX.length);
    if (this.environment.mode !== 'build') return `export default ${JSON.stringify(`/@fs/${file}`)};`;
    return `export default import.meta.ROLLUP_FILE_URL_${this.emitFile({ type: 'chunk', id: file })};`;
  },
};

/** Each group also takes what its modules import, unless an earlier group has. Few large chunks compress best. */
export const GROUPS: Rolldown.CodeSplittingGroup[] = [
  { name: 'rules', test: /src\/(model|rules(?!\/forecast))\/|valibot/, tags: ['$initial' as const] },
  // What a ruleset shares with screens or the reference text, which must not fetch that ruleset to get it.
  { name: 'sharedRules', test: /src\/rules\/rulesets\/[^/]+\/constants/ },
  { name: 'ruleset-strain', test: /src\/rules\/rulesets\/strain\/(?!reference)/ },
  { name: 'ruleset-5e', test: /src\/rules\/rulesets\/5e\/(?!reference)/ },
  { name: 'forecast', test: /src\/(rules\/forecast\/|app\/forecastMessages)/ },
  // The pictures' worker shares this with the screens.
  { name: 'alignment', test: /src\/model\/alignment/ },
  // The backups' worker shares these two, so they hold nothing that needs a page.
  { name: 'storage', test: /src\/(storage\/|device\/ids)|dexie/, tags: ['$initial' as const] },
  { name: 'shell', test: /src\/main\.tsx/ },
  { name: 'backup', test: /src\/app\/backupJobs/ },
  { name: 'day', test: /src\/ui\/day\/DayScreen/ },
  { name: 'afterStart', test: /src\/app\/afterStart/ },
  { name: 'start', test: /src\/rules\/setup\/(start|sample)/ },
  { name: 'reference', test: /src\/ui\/(kit\/RuleNotes|rules\/)/ },
  { name: 'party', test: /src\/ui\/(day|place|time|party|player|kit|shell|home)\// },
  { name: 'map', test: /src\/ui\/(map\/(?!import)|journey\/)/ },
  { name: 'settings', test: /src\/ui\/(settings|journal)\// },
  { name: 'keeping', test: /src\/ui\/keeping\// },
  { name: 'phones', test: /src\/ui\/(table|exchange)\// },
  { name: 'import', test: /src\/(ui\/(import|map)|formats(?!\/pictures))\// },
].map((group, index, { length }) => ({ ...group, priority: length - index }));

/** Vite preloads through `document`, which the forecast's worker lacks, so a ruleset is imported without preloading. */
export function preloadsFor(file: string, dependencies: string[]): string[] {
  return file.includes('/ruleset-') ? [] : dependencies;
}
