// The links and dice that Obsidian, Foundry and Markdown wrap around plain words.

/** `Folder/Page#Heading^id` is shown as its last name. */
function pageName(target: string): string {
  return (
    target
      .replace(/#?\^.*/, '')
      .split(/[/#]/)
      .at(-1) || target
  );
}

/** Dice Roller's roll on another table, by a link of Obsidian's or of Markdown's. */
const ROLL_ON = String.raw`dice: ?(?:1d)?(?:\[\[([^\]|\\\n]{1,200})(?:\\?\|([^\]\n]{1,200}))?\]\]|\[([^\]\n]{0,200})\]\(([^)\n]{1,200})\))`;
const [QUOTED_ROLL, BARE_ROLL] = [new RegExp(`\`${ROLL_ON}[^\`\\n]{0,40}\``, 'g'), new RegExp(ROLL_ON, 'g')];

/** Tables' names, by `note^id` in lower case, or in the same note by the id alone. */
export type TableNames = Pick<ReadonlyMap<string, string>, 'get'>;

/** The text as its own tool shows it. */
export function withoutLinks(text: string, tables?: TableNames): string {
  const rollOn = (_: string, page?: string, label?: string, words?: string, address?: string): string => {
    const target =
      page ??
      address
        ?.replace(/\.md\b/, '')
        .replaceAll('%20', ' ')
        .replace(/%5E/i, '^') ??
      '';
    const [note, id = ''] = [pageName(target), target.split('^')[1]];
    return `roll on ${tables?.get(`${note}^${id}`.toLowerCase()) ?? tables?.get(id) ?? (label || words || note)}`;
  };
  return text
    .replaceAll('\u00a0', ' ')
    .replace(/(?:^\^[a-z\d-]{1,40}| \^[a-z\d-]{3,40})(?= *$)/gim, '')
    .replace(QUOTED_ROLL, rollOn)
    .replace(BARE_ROLL, rollOn)
    .replace(/(?<!`)\bdice: ?(?=\d{0,3}d[\d%])/g, '')
    .replace(/`dice(?:-mod|[+-])?: ?([^`|\\\n]{1,60})[^`\n]{0,40}`/g, '$1')
    .replace(/\[\[(?:\/[a-z]{1,10} )?(\d{0,3}d\d[\dd +*-]{0,30})(?:#[^\]\n]{0,80})?\]\](?:\{[^}\n]{0,80}\})?/g, '$1')
    .replace(/ ?!\[\[[^\]\n]{1,200}\.(?:png|jpe?g|gif|webp|svg|avif)(?:\\?\|[^\]\n]{0,80})?\]\]/gi, '')
    .replace(/@\w{1,20}\[([^\]\n]{1,200})\](?:\{([^}\n]{1,200})\})?/g, (_, id: string, label?: string) => label ?? id)
    .replace(
      /!?\[\[([^[\]|\\\n]{1,200})(?:\\?\|([^\]\n]{1,200}))?\]\]/g,
      (_, page: string, label?: string) => label ?? pageName(page),
    )
    .replace(/\[([^[\]\n]{1,200})\]\((?:https?:|#|\{[{%][^)\n]{1,200}\}|[^)\s]{1,200}\.md)[^)\s]{0,500}\)/g, '$1')
    .replace(/`encounter: ?(?:([\dd+-]{1,12}): ?)?([^`\n]{1,200})`/g, (_, number = '', met: string) =>
      `${number} ${met}`.trim(),
    )
    .replace(
      /\{@\w{1,20} ([^|}\n]{1,200})(?:\|[^|}\n]{0,80}(?:\|([^|}\n]{1,200}))?)?\}/g,
      (_, name: string, label?: string) => label ?? name,
    )
    .replace(/(?<!=)==([^=\s][^=\n]{0,200})==(?!=)/g, '$1');
}
