import { capital } from '../../model/words';
import { withoutLinks } from '../links';
import { isMapping, type Properties, valueLines } from '../notes/properties';
import { headingRole, type Role } from './keyColumns';
import { isMark, isPlainAnswer } from './keySecrets';

// What a note's properties, or a YAML file, say of a hex.

export interface HexProperties {
  /** Empty if they do not say which hex. */
  number: string;
  said: [role: Role, text: string][];
}

const NUMBER = /^(?:\d{3,6}|\d{1,3}(?:[.-]|, ?)\d{1,3}|[A-Z]{1,2}-?\d{1,2})$/;
/** Obsidian's and Jekyll's own, which say nothing of the hex. */
const HOUSEKEEPING = /^(cssclass(es)?|layout|permalink|created|modified|updated)$/i;

export function hexProperties(properties: Properties, given = ''): HexProperties {
  const all = Object.entries(properties).map(([name, value]) => {
    const label = name.replace(/(?<=\p{Ll})(?=\p{Lu})|[_-]/gu, ' ');
    return { label, role: headingRole(label), lines: valueLines(value).map((line) => withoutLinks(line)) };
  });
  const under = (role: Role): string => all.find((one) => one.role === role)?.lines.join(', ') ?? '';
  // Any note can have an id, so it is a hex's only beside something else that a hex has.
  const isPlace = all.some(({ role }) => role === 'terrain' || role === 'landmark' || role === 'name');
  const id = all.find(
    ({ label, lines }) =>
      isPlace && /^(id|key|number|location|position)$/i.test(label) && NUMBER.test(lines.join(', ')),
  );
  const numbers = [given, under('hex'), `${under('col')}.${under('row')}`, id?.lines.join(', ') ?? ''];
  const number = numbers.find((one) => NUMBER.test(one)) ?? '';
  const said = all.flatMap((one): HexProperties['said'] => {
    const { label, role, lines } = one;
    const numbering = ['hex', 'col', 'row'].includes(role) || one === id;
    if ((number && numbering) || HOUSEKEEPING.test(label)) return [];
    return lines.flatMap((text): HexProperties['said'] => {
      // Landmark, hidden and secret are a common way to write a hex's three layers.
      const isLayer = role === 'secret' && under('landmark') && !isMark(text) && !isPlainAnswer(text);
      if (isLayer && /^(hidden|secrets?)$/i.test(label))
        return [/^h/i.test(label) ? ['hidden', text] : ['notes', `Secret: ${text}`]];
      if (/^type$/i.test(label) && /^(hex|note|location|place)$/i.test(text)) return [];
      return [role === 'other' || numbering ? ['other', `${capital(label)}: ${text}`] : [role, text]];
    });
  });
  return { number, said };
}

/** One hex, a list of them, or hexes under their numbers, perhaps all under one name such as `hexes`. */
export function yamlHexes(value: unknown): HexProperties[] {
  if (Array.isArray(value)) return value.flatMap(yamlHexes);
  if (!isMapping(value)) return [];
  const own = hexProperties(value);
  if (own.number) return [own];
  const hasHexes = Object.entries(value).some(([name, one]) => NUMBER.test(name) && isMapping(one));
  const inner = Object.entries(value).flatMap(([name, one]) =>
    NUMBER.test(name) && (isMapping(one) || hasHexes)
      ? [hexProperties(isMapping(one) ? one : { notes: one }, name)]
      : yamlHexes(one),
  );
  return inner.some(({ number }) => number) ? inner : [own];
}
