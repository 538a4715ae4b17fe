import { diceIn, type Numbered } from './results';

/** What a table's numbers mean. */
export type Numbers = 'results' | 'weights' | 'text';

const HEADINGS = {
  from: /^(from|min|minimum|low|lowest|start)( roll)?$|^(roll|range) (from|min|low|start)$/,
  to: /^(to|max|maximum|high|highest|end)( roll)?$|^(roll|range) (to|max|high|end)$/,
  result: /^((die|dice) )?(roll|rolls|range)$|^(die|dice|roll) (result|range)$|^(die|d)$/,
  dice: /^dice$/,
  weight:
    /^(weight|weights|weighting|wt|chance|odds|probability|prob|frequency|freq|likelihood|rarity|percent|percentage|%)$/,
  index: /^(#|no|nr|id|row)$/,
  weather: /^(weather|conditions?|sky)$/,
  text: /^((random )?encounters?|results?|text|name|creatures?|monsters?|events?|entry|outcome|what)$/,
  amount: /^(number|count|qty|quantity|amount|how many|(no|number|#) (appearing|encountered|met))$/,
  notes: /^(notes?|descriptions?|details?|remarks?|comments?|activity|effects?)$/,
  extreme: /^(is )?extreme( heat or cold| weather)?$/,
  modifier: /^(nav |navigation )?(modifier|mod|bonus)$|^(nav|navigation)$/,
  edge: /^(nav |navigation )?(edge|advantage.disadvantage|adv.dis)$/,
  advantage: /^(nav |navigation )?(advantage|adv)$/,
  disadvantage: /^(nav |navigation )?(disadvantage|disadv)$/,
  calls: /^(then|then draw from|calls|subtable)$/,
  table: /^table( name)?$/,
  terrain: /^(terrains?( type)?|biome|habitat|environment)$/,
  season: /^season$/,
  time: /^(time( of day)?|day.night)$/,
  skip: /^(source|book|page|ref|reference|link|url)$/,
} as const;
type Headed = keyof typeof HEADINGS;
/** `own` is a column of a matrix, which is a table of its own. `fewest` and `most` are how many are met. */
export type Role = Headed | 'own' | 'fewest' | 'most';
/** What the user has said that columns hold, by their place from 0. */
export type ChosenRoles = Readonly<Record<number, Role>>;

/** What the text itself cannot say. */
export interface Hints {
  roles?: ChosenRoles;
  /** The names of other notes' tables, by `note^id` in lower case. */
  links?: readonly (readonly [link: string, name: string])[];
}

export interface Column {
  name: string;
  role: Role;
  /** Its first cell that is not empty. */
  sample: string;
}

/** What a column holds, going by its heading. */
export function roleOf(heading: string): Role | null {
  if (heading.length > 40) return null;
  const words = heading
    .toLowerCase()
    .replace(/(?<=.)\(.*\)|[.:?*]/g, '')
    .replace(/[\s_-]+/g, ' ')
    .trim();
  const role = (Object.keys(HEADINGS) as Headed[]).find((known) => HEADINGS[known].test(words));
  const onlyDice = diceIn(heading) && /^(roll|result|on|a|[\dd%+ -])+$/.test(words);
  return onlyDice ? 'result' : (role ?? null);
}

export interface Entry extends Numbered {
  text: string;
  /** The text with its number left in. */
  whole: string;
  /** The cells of the columns whose heading is known. */
  byRole: Partial<Record<Role, string>>;
  /** The cells of the columns that are left out. */
  others?: string[];
}

/** Text taken apart into rows, before its numbers are given a meaning. */
export interface Layout {
  /** The lines above the rows that are not a header. */
  titles: string[];
  /** The heading of the number column. */
  heading: string;
  entries: Entry[];
  /** What the headings or the punctuation say that the numbers are. */
  numbers: Numbers | null;
  /** None for a list. */
  columns: Column[];
  /** The heading of its own column, in a matrix. */
  part?: string;
  inNote?: boolean;
  /** Its block's id in a note, by which rows call it. */
  id?: string;
  /** Nothing shows that it is a table to roll on. */
  doubtful?: boolean;
  /** What was assumed or left out, for the user. */
  notes: string[];
}
