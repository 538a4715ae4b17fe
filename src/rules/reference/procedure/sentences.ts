import type { Path } from '../../../model/procedure/edits';
import type { Clause, Condition, Effect, Operation, RuleRoll, Value } from '../../../model/procedure/procedure';
import { capital, withoutFullStop } from '../../../model/words';
import type { Sentence } from '../../engine/ruleText';
import {
  added,
  bareValue,
  conditionWords,
  hasCases,
  isBelowZero,
  isChance,
  joinedBy,
  nameIn,
  numberName,
  provided,
  type Subject,
  say,
  size,
  valueWords,
  type Words,
} from './phrases';

// A procedure's rules as sentences. What does not fit in one goes in a list under it.

export function sentence(words: Words, under: Sentence[] = [], end = '.'): Sentence {
  const [first = '', ...rest] = words.filter((word) => word !== '');
  return { words: [typeof first === 'string' ? capital(first) : first, ...rest, end], under };
}

export function plainText({ words, under }: Sentence): string {
  return [words.map((word) => (typeof word === 'string' ? word : word.text)).join(''), ...under.map(plainText)].join(
    ' ',
  );
}

const LISTED: Record<Operation, string> = {
  sum: 'the sum of these',
  product: 'these multiplied together',
  quotient: 'the first of these, divided by the rest',
  least: 'the lowest of these',
  most: 'the highest of these',
};

/** `lead` and then a value, with a line for each of its cases. */
export function stated(subject: Subject, lead: Words, value: Value, path: Path): Sentence {
  const isShort = typeof value === 'object' && 'cases' in value && value.cases.length === 1 && lead.length === 0;
  if (typeof value !== 'object' || !hasCases(value) || isShort)
    return sentence([...lead, ...bareValue(subject, value, path)]);
  if ('op' in value) {
    const parts = value.of.map((one, at) => stated(subject, [], one, [...path, 'of', at]));
    return sentence([...lead, LISTED[value.op]], parts, ':');
  }
  const { cases, otherwise } = value as Extract<Value, { cases: unknown }>;
  const lines = cases.map((one, at) => {
    const here = [...path, 'cases', at];
    const asked = say`if ${conditionWords(subject, one.if, [...here, 'if'])}: `;
    return stated(subject, asked, one.value, [...here, 'value']);
  });
  const last = stated(subject, ['otherwise: '], otherwise, [...path, 'otherwise']);
  return sentence([...lead, 'the first of these that fits'], [...lines, last], ':');
}

/** A value in its place, or a label for it if it is long. `notes` then gets the sentence that spells it out. */
function mention(subject: Subject, value: Value, path: Path, label: string, notes: Sentence[]): Words {
  const isShort = typeof value === 'object' && 'cases' in value && value.cases.length === 1;
  if (!hasCases(value) || (isShort && !hasCases(value.otherwise))) return valueWords(subject, value, path);
  notes.push(stated(subject, [`${label} is `], value, path));
  return [label];
}

function rollWords(subject: Subject, roll: RuleRoll, path: Path, notes: Sentence[]): Words {
  const { dice, plus, vs, edge, under, secret } = roll;
  const isOneDie = typeof dice === 'object' && 'dice' in dice && dice.dice === 1;
  const words = say`roll ${isOneDie ? 'a ' : ''}${mention(subject, dice, [...path, 'dice'], 'the die', notes)}`;
  if (plus !== undefined) words.push(...added(subject, plus, [...path, 'plus']));
  if (secret) words.push(' in secret');
  if (vs !== undefined)
    words.push(
      ...say`, ${isChance(roll) ? 'for a hit on' : 'needing'} ${mention(subject, vs, [...path, 'vs'], 'the target', notes)} or ${under ? 'less' : 'more'}`,
    );
  if (typeof edge === 'number' && edge !== 0) words.push(edge > 0 ? ', with advantage' : ', with disadvantage');
  else if (edge !== undefined)
    notes.push(
      sentence(
        say`it has advantage if ${valueWords(subject, edge, [...path, 'edge'])} is above 0, and disadvantage if below`,
      ),
    );
  return words;
}

type Outright = Exclude<Effect, { do: 'cases' | 'clause' }>;

function isOutright(effect: Effect): effect is Outright {
  return effect.do !== 'cases' && effect.do !== 'clause';
}

function isNegated(value: Value): value is { op: 'product'; of: [-1, Value] } {
  return (
    typeof value === 'object' && 'op' in value && value.op === 'product' && value.of.length === 2 && value.of[0] === -1
  );
}

function outrightWords(subject: Subject, effect: Outright, path: Path, notes: Sentence[]): Words {
  const { procedure } = subject;
  const figure = (value: Value, field: string, label = `the ${field}`): Words =>
    mention(subject, value, [...path, field], label, notes);
  switch (effect.do) {
    case 'set':
      return say`set ${numberName(procedure, effect.name)} to ${figure(effect.to, 'to', 'the amount')}`;
    case 'add':
      if (isNegated(effect.amount))
        return say`take ${valueWords(subject, effect.amount.of[1], [...path, 'amount', 'of', 1])} from ${numberName(procedure, effect.name)}`;
      return isBelowZero(effect.amount)
        ? say`take ${size(effect.amount, [...path, 'amount'])} from ${numberName(procedure, effect.name)}`
        : say`add ${figure(effect.amount, 'amount')} to ${numberName(procedure, effect.name)}`;
    case 'eat':
      return say`${effect.need === 'water' ? 'drink' : 'eat'} up to ${figure(effect.amount, 'amount')} ${effect.need} for the day`;
    case 'gain':
      return typeof effect.amount === 'number' || (typeof effect.amount === 'object' && 'dice' in effect.amount)
        ? say`gain ${figure(effect.amount, 'amount')} ${effect.need}`
        : say`gain ${effect.need} equal to ${figure(effect.amount, 'amount')}`;
    case 'stray':
      return effect.side === undefined
        ? ['the party strays']
        : say`the party strays in direction ${figure(effect.side, 'side')}, counted clockwise from north`;
    case 'draw': {
      const drawn = effect.what === 'game' ? 'draw game to hunt' : 'draw an encounter';
      return effect.hour === undefined ? [drawn] : say`${drawn}, at hour ${figure(effect.hour, 'hour')}`;
    }
    case 'reveal':
      return ['reveal what the hex holds'];
    case 'remind':
      return [`remind the GM: “${withoutFullStop(effect.text)}”`];
    case 'rule':
      return [`apply “${nameIn(procedure.rules, effect.rule)}”`];
  }
}

/** The one face that a case is for, if that is all that it asks. */
function faceOf(condition: Condition | undefined): number | null {
  const isFace = typeof condition === 'object' && 'is' in condition && condition.value === 'face';
  return isFace && condition.is === 'exactly' && typeof condition.to === 'number' ? condition.to : null;
}

function effectSentences(subject: Subject, effect: Effect, path: Path): Sentence[] {
  // A player's copy has clauses that were emptied of the GM's reminders.
  if (effect.do === 'clause')
    return effect.roll || effect.effects.length > 0 ? clauseSentences(subject, [], effect, path) : [];
  if (effect.do === 'cases') {
    const faces = effect.cases.map((one) => faceOf(one.if));
    return effect.cases.flatMap((one, at) => {
      // Different faces rule each other out, and need no "otherwise".
      const standsAlone =
        at === 0 || (!faces.slice(0, at + 1).includes(null) && faces.indexOf(faces[at] ?? null) === at);
      return clauseSentences(subject, standsAlone ? [] : [['otherwise']], one, [...path, 'cases', at]);
    });
  }
  const notes: Sentence[] = [];
  return [sentence(outrightWords(subject, effect, path, notes), notes)];
}

/** `opening` is the phrases that come before the clause's own. */
export function clauseSentences(subject: Subject, opening: Words[], clause: Clause, path: Path): Sentence[] {
  const { who, times, roll, effects } = clause;
  const notes: Sentence[] = [];
  const lead = [...opening];
  if (who) lead.push(['for each character']);
  if (clause.if !== undefined) lead.push(provided(subject, clause.if, [...path, 'if']));
  if (times !== undefined) {
    const often = valueWords(subject, times, [...path, 'times']);
    lead.push(say`${often} ${times === 1 ? 'time' : 'times'}`);
  }
  const pathOf = (at: number): Path => [...path, 'effects', at];
  const listOf = (about: Subject): Sentence[] => effects.flatMap((one, at) => effectSentences(about, one, pathOf(at)));
  if (roll) {
    const rolled = joinedBy([...lead, rollWords(subject, roll, [...path, 'roll'], notes)], ', ');
    return [sentence(rolled, [...notes, ...listOf({ ...subject, roll })])];
  }
  if (effects.every(isOutright)) {
    const all = effects.map((one, at) => outrightWords(subject, one, pathOf(at), notes));
    const done = all.length > 0 ? joinedBy(all, ', ', ' and ') : ['nothing happens'];
    if (all.length < 2 || notes.length === 0) return [sentence(joinedBy([...lead, done], ', '), notes)];
  }
  return lead.length === 0 ? listOf(subject) : [sentence(joinedBy(lead, ', '), listOf(subject), ':')];
}
