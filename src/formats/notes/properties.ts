import { constructFromEvents, FAILSAFE_SCHEMA, parseEvents } from 'js-yaml';

// YAML, as a note's front matter or as a whole file.

export type Properties = Record<string, unknown>;

export function isMapping(value: unknown): value is Properties {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Its documents, or null if it is not YAML. Every value stays text, so that 0203 keeps its zero. */
export function readYaml(text: string): unknown[] | null {
  // YAML forbids tabs, which people indent with all the same.
  const source = text.replaceAll('\u00a0', ' ').replace(/^\t+/gm, (tabs) => '    '.repeat(tabs.length));
  try {
    // Aliases could make a small file spell out a huge one.
    return constructFromEvents(parseEvents(source, {}), { source, schema: FAILSAFE_SCHEMA, maxAliases: 0 });
  } catch {
    return null;
  }
}

/** The documents of a file that is YAML and starts with a named value, or none. */
export function yamlFile(written: string): unknown[] {
  const text = /^\s*```(?:ya?ml)?\n([\s\S]*)```\s*$/.exec(written)?.[1] ?? written;
  const first = /^(?!#|---|\s*$).*/m.exec(text)?.[0] ?? '';
  return (/^(- +)?["']?[\p{L}\d][\p{L}\d_ .,-]{0,40}["']?:(\s|$)/u.test(first) && readYaml(text)) || [];
}

/** A value as lines of text: one for each item of a list. */
export function valueLines(value: unknown): string[] {
  if (Array.isArray(value)) return value.flatMap(valueLines);
  if (isMapping(value))
    return [
      Object.entries(value)
        .map(([name, inner]) => `${name}: ${valueLines(inner).join(', ')}`)
        .join('; '),
    ];
  const text = typeof value === 'string' ? value.replace(/\s+/g, ' ').trim() : '';
  return /^(|~|null)$/.test(text) ? [] : [text];
}
