import { escaped } from './journalMarkdown';

/** A last section for the journal's export. */
export function threadsMarkdown(threads: readonly { title: string; parts: readonly string[] }[]): string {
  const flat = (text: string): string => escaped(text.replace(/\s+/g, ' '));
  const items = threads.map(({ title, parts }) => [`- **${flat(title)}**`, ...parts.map(flat)].join('\n  - '));
  return items.length > 0 ? `\n## Threads\n\n${items.join('\n')}\n` : '';
}
