// Whether a key's row is secret. A mark that is not understood hides: a secret that leaks cannot be taken back.

const BLANK = /^[\p{Pd}−]*$/u;
const PLAIN_NO = /^(no|n|false|0|none|public|☐)$/i;
const PLAIN_YES = /^(yes|y|true|1|[✓✔✅☑]\ufe0f?|visible|known|public)$/iu;
const SECRET = '(?:hidden|secret|concealed|undiscovered|unrevealed|private|spoiler|(?:gm|dm|referee)[ -]only)';
const SECRET_WORD = new RegExp(`^[#*_%([]*(?:${SECRET}|🔒)[.!*_%)\\]]*$`, 'iu');
const SECRET_TAG = new RegExp(
  String.raw` ?(?:[([](?:${SECRET}|gm|dm)\b[^)\]]*[)\]]|#${SECRET}\b|🔒|[,\p{Pd}] ${SECRET}$)|^${SECRET}: ?`,
  'iu',
);
const MARK = new RegExp(String.raw`^(?:(?:yes|y|x|true|dc|gm|dm)\b|${SECRET}(?! \p{L})|\P{L}*$)`, 'iu');

/** A comment in Obsidian, HTML or Discord, or a bracket or the rest of a line that is addressed to the GM. */
const ASIDE = new RegExp(
  String.raw` ?(?:%%(.*?)(?:%%|$)|<!--(.*?)(?:-->|$)|\|\|(.+?)\|\||[([]((?:${SECRET}|gm|dm)(?: notes?)?:[^)\]]*)[)\]]|\b((?:gm|dm|referee)(?:[ -]only| notes?):[^\n]*))`,
  'gisu',
);
const LEADING = new RegExp(String.raw`^${SECRET}\b`, 'iu');
const UNFOUND = /\b(un(known|found|seen|explored)|not (yet )?(found|known|seen|discovered|revealed))\b/i;
const STATUS = /^(status|state|tags?|flags?|access|sight)$/i;
export const SECRET_SECTION = /\b(secrets?|hidden|spoilers?|[gd]m[ -](only|notes?))\b/i;

const KIND =
  '(?:location|place|site|feature|hex|area|note|key|info|information|lore|stuff|content|section|from|until|to)';
/** "The Hidden Hills" and "Secret Valley" are names, where "Hidden lairs" and "Secret stuff" are not. */
const NAME = new RegExp(
  String.raw`\bthe (?:hidden|secret) (?!${KIND}e?s?\b)\p{L}+|\b(?:hidden|secret) (?!${KIND}\b)\p{L}+(?<!s)\b`,
  'giu',
);

/** Whether a heading marks what is under it as secret. The whole key's title may well be "Secrets of the Vale". */
export function isSecretHeading(words: string, isTitle = false): boolean {
  return SECRET_SECTION.test(
    (isTitle ? words.replace(/\bsecrets? of\b|\bof secrets\b/i, '') : words).replace(NAME, ''),
  );
}

/** A blank says nothing, so it leaves a hidden place hidden. */
export type Secrecy = 'hidden' | 'public' | 'unsaid';

/** What a spreadsheet shows for a formula that failed, such as #REF! or #N/A. */
export function isError(cell: string): boolean {
  return /^#(n\/a|[a-z]+(\/0)?[!?])$/i.test(cell) && !SECRET_WORD.test(cell);
}

export function underHidden(cell: string): Secrecy {
  return BLANK.test(cell) ? 'unsaid' : PLAIN_NO.test(cell) ? 'public' : 'hidden';
}

export function underVisible(cell: string): Secrecy {
  return PLAIN_YES.test(cell) ? 'public' : 'hidden';
}

/** A yes or a no, which says no more than that. */
export function isPlainAnswer(cell: string): boolean {
  return BLANK.test(cell) || PLAIN_NO.test(cell) || PLAIN_YES.test(cell) || /^x$/i.test(cell) || isSecretWord(cell);
}

/** A tick or "Yes (DC 15)", and not the name of a place. */
export function isMark(cell: string): boolean {
  return underHidden(cell) === 'hidden' && MARK.test(cell);
}

/** As under Status or Tags. */
export function isSecretWord(cell: string): boolean {
  return cell.length < 100 && cell.split(/ ?[,;] ?/).some((word) => SECRET_WORD.test(word));
}

/** "Barrow (hidden)" is the secret "Barrow". */
export function untagged(name: string): string {
  return name.replace(SECRET_TAG, '').trim();
}

/** "Secret lair" as a type, or "Hidden (DC 15)" and "not found yet" as a status. */
export function isSecretKind(cell: string, heading: string, isType: boolean): boolean {
  return STATUS.test(heading)
    ? SECRET_SECTION.test(cell) || LEADING.test(cell) || UNFOUND.test(cell) || isError(cell)
    : isType && LEADING.test(cell);
}

/** Parts what the players may read from what the GM wrote beside it. */
export function withoutAsides(text: string): [open: string, asides: string[]] {
  const asides: string[] = [];
  const open = text.replace(ASIDE, (_, ...said: unknown[]) => {
    asides.push(said.slice(0, 5).join('').trim());
    return '';
  });
  return [open.trim(), asides.filter(Boolean)];
}
