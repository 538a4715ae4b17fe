// Checks that every import in src/ points down, type imports too, and that no folder is crowded.
import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';

/** What each folder of src/ may import besides itself. */
const FOLDERS = {
  model: [],
  device: [],
  rules: ['model'],
  formats: ['model'],
  storage: ['model'],
  app: ['model', 'device', 'rules', 'formats', 'storage'],
  ui: ['model', 'device', 'rules', 'formats', 'app'],
};

/** The layers of rules/, from the bottom. Folders that share a layer do not import each other. */
const LAYERS = [
  ['engine'],
  ['constants'],
  ['sheets'],
  ['rolls'],
  ['world'],
  ['travel'],
  ['day'],
  ['rulesets'],
  ['play'],
  ['setup'],
  ['forecast', 'exchange', 'reference'],
];

/** Everything else asks the Ruleset interface, so that a campaign loads only its own. */
const RULESET_IMPORTERS = ['rules/play/rulesetList', 'rules/reference/index'];

const MOST_FILES = 25;
const RELATIVE_IMPORT = /\b(?:from|import)\s*\(?'(\.[^']*)'/g;

const layerOf = (name) => LAYERS.findIndex((layer) => layer.includes(name));

/** Why one module may not import another, or null. Both are paths under src/. */
function faultInImport(from, to) {
  const [folder, layer, ruleset] = from.split('/');
  const [toFolder, toLayer, toRuleset] = to.split('/');
  if (toLayer === 'rulesets') {
    const isOwn = layer === 'rulesets' && ruleset === toRuleset;
    return isOwn || RULESET_IMPORTERS.includes(from)
      ? null
      : `only ${RULESET_IMPORTERS.join(' and ')} import a ruleset`;
  }
  // The entry points lie loose in src/, and may import any folder.
  if (layer === undefined) return null;
  if (folder !== toFolder) return FOLDERS[folder]?.includes(toFolder) ? null : `${folder}/ may not import ${toFolder}/`;
  if (folder !== 'rules' || layer === toLayer) return null;
  const isBelow = layerOf(toLayer) >= 0 && layerOf(toLayer) < layerOf(layer);
  return isBelow ? null : `${toLayer} is not a layer below ${layer}`;
}

function* faultsInFile(file) {
  for (const [, path] of readFileSync(file, 'utf8').matchAll(RELATIVE_IMPORT)) {
    // A guide is text, and belongs to no layer.
    if (path.endsWith('.md?guide')) continue;
    const [from, to] = [file.replace(/\.tsx?$/, ''), posix.join(posix.dirname(file), path)];
    const fault = faultInImport(posix.relative('src', from), posix.relative('src', to));
    if (fault) yield `${file} imports ${path}: ${fault}.`;
  }
}

function* faultsInFolder(folder) {
  const entries = readdirSync(folder, { withFileTypes: true });
  const files = entries.filter((entry) => entry.isFile()).length;
  if (files > MOST_FILES) yield `${folder}/ holds ${files} files, and ${MOST_FILES} is the most. Sort them by subject.`;
  for (const entry of entries) {
    const path = `${folder}/${entry.name}`;
    if (entry.isDirectory()) yield* faultsInFolder(path);
    else if (/\.tsx?$/.test(path)) yield* faultsInFile(path);
  }
}

for (const fault of faultsInFolder('src')) {
  console.error(fault);
  process.exitCode = 1;
}
