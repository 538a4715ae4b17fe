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
    const emitted = this.emitFile({ type: 'chunk', id: file, preserveSignature: 'allow-extension' });
    return `export default import.meta.ROLLUP_FILE_URL_${emitted};`;
  },
};

/** The modules that each of the screens that must open quickly needs before it can be shown. */
const NEEDS = {
  'InCampaign.tsx': new Set<string>(),
  'MapScreen.tsx': new Set<string>(),
};

export const findNeeds: Plugin = {
  name: 'find-needs',
  buildEnd() {
    for (const [screen, needs] of Object.entries(NEEDS)) {
      for (const id of this.getModuleIds()) if (id.endsWith(`/${screen}`)) needs.add(id);
      for (const id of needs) for (const next of this.getModuleInfo(id)?.importedIds ?? []) needs.add(next);
    }
  },
};

const neededBy = (screen: keyof typeof NEEDS, pattern: RegExp) => (id: string) =>
  NEEDS[screen].has(id) && pattern.test(id);

/**
 * Each group also takes what its modules import, unless an earlier group has. Few large chunks compress best.
 */
export const GROUPS: Rolldown.CodeSplittingGroup[] = [
  // Workers share what comes before `day`, except for `shell`, so it holds nothing that needs a page.
  { name: 'base', test: /preload-helper|rulesetList|src\/storage\/(firstRows|failures)/ },
  { name: 'database', test: /src\/storage\/(database|transaction|campaigns|erase)\.ts/ },
  { name: 'shell', test: /src\/main\.tsx/ },
  // What a ruleset shares with screens, the reference or another ruleset goes here, so that they need not fetch it.
  {
    name: 'rules',
    test: (id: string) =>
      neededBy('InCampaign.tsx', /src\/(model\/|rules\/|storage\/|device\/ids)/)(id) ||
      /rulesets\/[^/]+\/constants|day\/commonPhases|engine\/ruleText/.test(id),
  },
  // Writing, upgrades and repair are fetched once Day is up.
  { name: 'log', test: /src\/storage\/(log|notes)\.ts/ },
  { name: 'commands', test: /src\/rules\/play\/laterCommands/ },
  { name: 'ruleset-strain', test: /src\/rules\/rulesets\/strain\/(?!reference)/ },
  { name: 'ruleset-5e', test: /src\/rules\/rulesets\/5e\/(?!reference)/ },
  { name: 'ruleset-procedure', test: /src\/rules\/rulesets\/procedure\/(\w+|games\/shorthand)\.ts/ },
  {
    name: (id: string) => `ruleset-${/(\w+)\.ts$/.exec(id)?.[1]}`,
    test: /src\/rules\/rulesets\/procedure\/games\//,
  },
  { name: 'forecast', test: /src\/(rules\/forecast\/|app\/forecastMessages)/ },
  { name: 'mapRules', test: neededBy('MapScreen.tsx', /src\/(model|rules|formats|storage)\//) },
  // The pictures' worker shares this with the screens.
  { name: 'alignment', test: /src\/model\/map\/alignment/ },
  { name: 'backup', test: /src\/app\/keeping\/backupJobs/ },
  { name: 'day', test: /src\/ui\/shell\/InCampaign/ },
  { name: 'map', test: /src\/ui\/(map\/MapScreen|journal\/RecapScreen)/ },
  { name: 'start', test: /src\/(app\/founding|rules\/setup\/(start|sample))/ },
  // A player's sheet, and Day's other steps.
  { name: 'party', test: /src\/ui\/(day|place|site|time|party|player|kit|shell|home|money|groups|threads)\// },
  { name: 'screens', test: /src\/ui\/(?!import|map\/import)/ },
  { name: 'import', test: /src\/(ui\/(import|map)|formats(?!\/pictures))\/|read-excel-file/ },
].map((group, index, { length }) => ({ ...group, priority: length - index }));

const COMPILED_WHOLE = /^(base|database|shell|rules|log|commands|day|party|ruleset-.*|forecast|map)$/;

/**
 * Chromium then compiles all of a chunk as it arrives, off the page's thread, instead of each function at first call.
 * The comment counts only on the first line, where Vite puts its list of preloads at the very end of a build.
 */
export const compileHints: Plugin = {
  name: 'compile-hints',
  generateBundle: {
    order: 'post',
    handler(_options, bundle) {
      for (const file of Object.values(bundle))
        if (file.type === 'chunk' && COMPILED_WHOLE.test(file.name))
          file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
    },
  },
};
