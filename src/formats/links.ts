// The links and dice that Obsidian, Foundry and Markdown wrap around plain words.

const FRONT_MATTER = /^\ufeff?---[ \t]*\r?\n(?=[\w-]+:)[\s\S]{0,4000}?\n---[ \t]*(?=\r?\n|$)/;

/** `Folder/Page#Heading^id` is shown as its last name. */
function pageName(target: string): string {
  return (
    target
      .replace(/#?\^.*/, '')
      .split(/[/#]/)
      .at(-1) || target
  );
}

/** The heading above each block that has an id, since a roll names a table by that id. */
function blockHeadings(text: string): Map<string, string> {
  const headings = new Map<string, string>();
  let above = '';
  for (const [, heading, id] of text.matchAll(/^(?:#{1,6} (.+)|\^([\w-]+) *)$/gm)) {
    if (heading) above = heading.trim();
    else if (id && above) headings.set(id, above);
  }
  return headings;
}

/** The text as its own tool shows it. Every line keeps its number, for messages. */
export function withoutLinks(text: string): string {
  const headings = blockHeadings(text);
  const tableName = (target: string): string => headings.get(target.split('^')[1] ?? '') ?? pageName(target);
  return text
    .replaceAll('\u00a0', ' ')
    .replace(FRONT_MATTER, (matter) => matter.replace(/[^\r\n]/g, ''))
    .replace(/(?:^\^[a-z\d-]{1,40}| \^[a-z\d-]{3,40})(?= *$)/gim, '')
    .replace(/`dice: ?\[\[([^\]|\n]{1,200})\]\][^`\n]{0,40}`/g, (_, page: string) => `roll on ${tableName(page)}`)
    .replace(/`dice(?:-mod|[+-])?: ?([^`|\\\n]{1,60})[^`\n]{0,40}`/g, '$1')
    .replace(/\[\[(?:\/[a-z]{1,10} )?(\d{0,3}d\d[\dd +*-]{0,30})(?:#[^\]\n]{0,80})?\]\](?:\{[^}\n]{0,80}\})?/g, '$1')
    .replace(/@\w{1,20}\[([^\]\n]{1,200})\](?:\{([^}\n]{1,200})\})?/g, (_, id: string, label?: string) => label ?? id)
    .replace(
      /!?\[\[([^[\]|\\\n]{1,200})(?:\\?\|([^\]\n]{1,200}))?\]\]/g,
      (_, page: string, label?: string) => label ?? pageName(page),
    )
    .replace(/\[([^[\]\n]{1,200})\]\((?:https?:|#|[^)\s]{1,200}\.md)[^)\s]{0,500}\)/g, '$1');
}
