import { BonusSchema, type Edge, faultIn } from '../../model/values';
import { readNumber } from '../../model/words';
import type { Weather } from '../../model/world/tables';
import type { Entry, Layout } from './layout';
import { seasonIn } from './occasions';
import { fault, quoted } from './results';

const YES = /^(y|yes|true|x|1|✓|✔|extreme|heat|cold|hot|ja|oui|wahr|vrai)$/i;
const NO = /^(|n|no|false|0|[-–—]|none|neither|normal|n\/a|nein|non|falsch|faux)$/i;
/** As under Severity or Effect. */
const CALLED_EXTREME = /^extreme( (weather|heat|cold))?\b(?! \p{L})/iu;
const WEATHER_WORDS =
  /\b(rain|snow|fog|mist|storm|thunder|clear|sun|cloud|overcast|drizzl|hail|sleet|blizzard|wind|breez|gale|heat|mild|fair|shower|frost|thaw|warm|cold|hot\b|cool|humid|freez|chill|downpour)/i;

export function looksLikeWeather({ entries, titles, columns, part }: Layout, name: string): boolean {
  const byRole = entries[0]?.byRole ?? {};
  if ('weather' in byRole || 'extreme' in byRole) return true;
  if (columns.some(({ name, role }) => role === 'text' && /encounter|creature|monster/i.test(name))) return false;
  if ('calls' in byRole || 'terrain' in byRole || /encounter/i.test([name, ...titles].join())) return false;
  const weatherRows = entries.filter(({ text }) => text.length < 40 && WEATHER_WORDS.test(text));
  const share = seasonIn(part ?? '') ? 1 / 4 : 1 / 2;
  return (
    /weather|climate|temperature|precipitation|\bwinds?,?$/i.test([name, ...titles].join()) ||
    weatherRows.length > share * entries.length
  );
}

function minus(cell: string): string {
  return cell.replace(/^\p{Pd} ?/u, '-');
}

function edgeIn(cell: string): Edge | null {
  return /^dis(adv(antage)?)?\.?$/i.test(cell) ? 'disadvantage' : /^adv(antage)?\.?$/i.test(cell) ? 'advantage' : null;
}

/** "Fog, −2" and "Heat wave (extreme)" carry their effects at the end of their text. */
function withEffects(text: string): Weather {
  const weather: Weather = { name: text, extreme: false, modifier: 0, edge: 'none' };
  for (;;) {
    const [, name, effect = ''] =
      /^(.*\S)(?: ?[,;([] ?|(?::| \p{Pd}) (?=extreme))(?:navigation )?([^,;()[\]]+)[)\]]?$/iu.exec(weather.name) ?? [];
    const edge = edgeIn(effect);
    if (!name) return weather;
    if (edge) weather.edge = edge;
    else if (/^([+−\p{Pd}]\d\d?|0)$/u.test(effect)) weather.modifier = Number(readNumber(minus(effect)));
    else if (/^(extreme( weather)?|yes|true)$/i.test(effect)) weather.extreme = true;
    else if (!/^(no|false|none)$/i.test(effect)) return weather;
    weather.name = name;
  }
}

export function readWeather({ line, text, byRole, others = [] }: Entry): Weather {
  const ticked = (heading: string, cell = ''): boolean => {
    if (!YES.test(cell) && !NO.test(cell)) throw fault(line, `under ${heading}, write yes or no, not ${quoted(cell)}.`);
    return YES.test(cell);
  };
  const hasColumns = 'extreme' in byRole && 'modifier' in byRole;
  const weather: Weather = hasColumns ? { name: text, extreme: false, modifier: 0, edge: 'none' } : withEffects(text);
  weather.extreme ||=
    'extreme' in byRole
      ? ticked('Extreme', byRole.extreme)
      : /^extreme\b/i.test(weather.name) || others.some((cell) => CALLED_EXTREME.test(cell));
  for (const edge of ['advantage', 'disadvantage'] as const) {
    const cell = byRole[edge] ?? '';
    weather.edge = edgeIn(cell) ?? (ticked(edge, cell) ? edge : weather.edge);
  }
  for (const cell of [byRole.modifier ?? '', byRole.edge ?? ''].filter((written) => !NO.test(written))) {
    const [edge, modifier] = [edgeIn(cell), readNumber(minus(cell))];
    if (edge) weather.edge = edge;
    else if (typeof modifier === 'number') weather.modifier = modifier;
    else throw fault(line, `${quoted(cell)} is not a modifier such as -2, nor advantage or disadvantage.`);
  }
  if (faultIn(BonusSchema, weather.modifier)) throw fault(line, 'a modifier must be a whole number from -30 to 30.');
  return weather;
}
