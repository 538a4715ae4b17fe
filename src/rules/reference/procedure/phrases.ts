import type { Path } from '../../../model/procedure/edits';
import type {
  APP_FLAGS,
  APP_NUMBERS,
  Comparison,
  Condition,
  Named,
  Procedure,
  RuleRoll,
  Value,
} from '../../../model/procedure/procedure';
import type { Id } from '../../../model/values';
import { listed } from '../../../model/words';
import type { Word } from '../../engine/ruleText';

// A procedure's values and conditions in words.

export type Words = Word[];

/** What the words are about: the procedure, and the roll that `face` and `margin` would be of. */
export interface Subject {
  procedure: Procedure;
  roll?: RuleRoll;
}

export function say(strings: TemplateStringsArray, ...parts: (string | Words)[]): Words {
  return strings.flatMap((text, at) => [text, parts[at] ?? []].flat());
}

export function joinedBy(all: Words[], between: string, last = between): Words {
  return all.flatMap((words, at) => (at === 0 ? words : [at === all.length - 1 ? last : between, ...words]));
}

export function nameIn(list: readonly Named[], id: Id): string {
  return list.find((one) => one.id === id)?.name ?? id;
}

const FLAGS: Record<(typeof APP_FLAGS)[number], [holds: string, fails: string]> = {
  road: ['the party is on a road', 'the party is not on a road'],
  river: ['the party is on a river', 'the party is not on a river'],
  trail: ['the party is on a trail', 'the party is not on a trail'],
  landmark: ['there is a landmark', 'there is no landmark'],
  travel: ['the party is travelling', 'the party is not travelling'],
  travelled: ['the party has travelled today', 'the party has not travelled today'],
};

/** How to say that a name which is only ever yes or no holds, and that it fails. */
function flagWords({ weather, choices }: Procedure, id: Id): [string, string] | undefined {
  const [word, choice] = [weather, choices].map((list) => list.find((one) => one.id === id)?.name);
  if (word) return [`the weather is ${word}`, `the weather is not ${word}`];
  if (choice) return [`the party chose “${choice}”`, `the party did not choose “${choice}”`];
  return FLAGS[id as keyof typeof FLAGS];
}

export function numberName({ unit, sheet, tracks, counters, values }: Procedure, id: Id): string {
  const given: Record<(typeof APP_NUMBERS)[number], string> = {
    miles: 'the hex’s width in miles',
    unit: `the number of the ${unit.name}`,
    spent: `the number of ${unit.plural} spent today`,
    hands: 'the number who take part',
    ate: 'the share of food eaten',
    drank: 'the share of water drunk',
    daysHungry: 'the number of hungry days',
    daysThirsty: 'the number of thirsty days',
    face: 'the number on the dice',
    margin: 'the roll’s margin',
  };
  return given[id as keyof typeof given] ?? nameIn([...sheet, ...tracks, ...counters, ...values], id);
}

/** A number without its sign, which the words around it give. */
export function size(number: number, path: Path): Words {
  return [{ text: String(Number(Math.abs(number).toPrecision(6))), path }];
}

export function isBelowZero(value: Value): value is number {
  return typeof value === 'number' && value < 0;
}

export function hasCases(value: Value): boolean {
  return typeof value === 'object' && ('cases' in value || ('op' in value && value.of.some(hasCases)));
}

/** A value with nothing around it. */
export function bareValue(subject: Subject, value: Value, path: Path): Words {
  const { procedure } = subject;
  if (typeof value === 'number') return say`${value < 0 ? '−' : ''}${size(value, path)}`;
  if (typeof value === 'string') {
    const flag = flagWords(procedure, value);
    return [flag ? `1 if ${flag[0]}, otherwise 0` : numberName(procedure, value)];
  }
  if ('dice' in value) return [{ text: `${value.dice > 1 ? value.dice : ''}d${value.sides}`, path }];
  if ('party' in value) return [`the party’s ${numberName(procedure, value.party)}`];
  if ('cases' in value) {
    const cases = value.cases.map((one, at) => {
      const here = [...path, 'cases', at];
      return say`${valueWords(subject, one.value, [...here, 'value'])} if ${conditionWords(subject, one.if, [...here, 'if'])}`;
    });
    const otherwise = say`otherwise ${valueWords(subject, value.otherwise, [...path, 'otherwise'])}`;
    return joinedBy([...cases, otherwise], '; else ', cases.length > 1 ? '; ' : ', ');
  }
  const all = value.of.map((one, at) => valueWords(subject, one, [...path, 'of', at]));
  if (value.op === 'least' || value.op === 'most')
    return say`the ${value.op === 'least' ? 'lowest' : 'highest'} of ${joinedBy(all, ', ', ' and ')}`;
  if (value.op !== 'sum') return joinedBy(all, value.op === 'product' ? ' × ' : ' ÷ ');
  return value.of.flatMap((one, at) => (at === 0 ? (all[0] as Words) : added(subject, one, [...path, 'of', at])));
}

/** A value among other words, in brackets if it has parts. */
export function valueWords(subject: Subject, value: Value, path: Path): Words {
  const words = bareValue(subject, value, path);
  const hasParts =
    typeof value === 'object'
      ? 'op' in value || 'cases' in value
      : typeof value === 'string' && flagWords(subject.procedure, value);
  return hasParts ? say`(${words})` : words;
}

export function added(subject: Subject, value: Value, path: Path): Words {
  return isBelowZero(value) ? say` − ${size(value, path)}` : say` + ${valueWords(subject, value, path)}`;
}

const COMPARED: Record<Comparison, [holds: string, fails: string]> = {
  below: ['less than ', 'at least '],
  atMost: ['at most ', 'more than '],
  exactly: ['', 'other than '],
  atLeast: ['at least ', 'less than '],
  above: ['more than ', 'at most '],
};

export function conditionWords(subject: Subject, condition: Condition, path: Path, fails = false): Words {
  const { procedure } = subject;
  const way = fails ? 1 : 0;
  if (typeof condition === 'string')
    return [flagWords(procedure, condition)?.[way] ?? `${numberName(procedure, condition)} is ${fails ? '' : 'not '}0`];
  if ('terrain' in condition) {
    const all = condition.terrain.map((id) => nameIn(procedure.terrains, id).toLowerCase());
    return [`the terrain is ${fails ? 'not ' : ''}${listed(all, 'or')}`];
  }
  if ('did' in condition)
    return [`“${nameIn(procedure.activities, condition.did)}” was ${fails ? 'not ' : ''}done today`];
  if ('not' in condition) return conditionWords(subject, condition.not, [...path, 'not'], !fails);
  if ('is' in condition) {
    const [value, to] = (['value', 'to'] as const).map((side) => valueWords(subject, condition[side], [...path, side]));
    const much = say`${COMPARED[condition.is][way]}${to as Words}`;
    const days = condition.to === 1 ? 'day’s' : 'days’';
    if (condition.value === 'ate') return say`they ate ${much} ${days} food`;
    return condition.value === 'drank' ? say`they drank ${much} ${days} water` : say`${value as Words} is ${much}`;
  }
  const weathers =
    'any' in condition ? condition.any.map((id) => procedure.weather.find((one) => one.id === id)?.name) : [];
  if (weathers.length > 0 && weathers.every((name) => name !== undefined))
    return [`the weather is ${fails ? 'not ' : ''}${listed(weathers, 'or')}`];
  const [key, list] = 'all' in condition ? ['all', condition.all] : ['any', condition.any];
  const all = list.map((one, at) => {
    const words = conditionWords(subject, one, [...path, key, at], fails);
    return isCompound(one) && words.length > 1 ? say`(${words})` : words;
  });
  return (key === 'all') === fails ? joinedBy(all, ', or ') : joinedBy(all, ', ', ' and ');
}

function isCompound(condition: Condition): boolean {
  if (typeof condition === 'string') return false;
  return 'not' in condition ? isCompound(condition.not) : 'all' in condition || 'any' in condition;
}

/** The GM's N-in-6, which nobody succeeds at. */
export function isChance({ secret, under }: RuleRoll): boolean {
  return secret === true && under === true;
}

/** "on 1", "on a failure", or else "if" and the condition. */
export function provided(subject: Subject, condition: Condition, path: Path): Words {
  const { roll } = subject;
  if (typeof condition === 'object' && 'is' in condition) {
    const { value, is, to } = condition;
    // With a bonus, "on 3" could be taken for the total.
    if (value === 'face' && roll && roll.plus === undefined) {
      const face = valueWords(subject, to, [...path, 'to']);
      return {
        below: say`on less than ${face}`,
        atMost: say`on ${face} or less`,
        exactly: say`on ${face}`,
        atLeast: say`on ${face} or more`,
        above: say`on more than ${face}`,
      }[is];
    }
    if (value === 'margin' && to === 0 && roll?.vs !== undefined) {
      if (is === (roll.under ? 'atMost' : 'atLeast')) return [isChance(roll) ? 'on a hit' : 'on a success'];
      if (is === (roll.under ? 'above' : 'below')) return [isChance(roll) ? 'on a miss' : 'on a failure'];
    }
  }
  return say`if ${conditionWords(subject, condition, path)}`;
}
