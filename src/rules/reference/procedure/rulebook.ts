import type { RuleId } from '../../../model/journal/line';
import type { Path } from '../../../model/procedure/edits';
import {
  activityCite,
  CITES,
  type Procedure,
  type ProcedureActivity,
  type ProcedureRule,
  type SheetNumber,
  type Trigger,
  type Value,
} from '../../../model/procedure/procedure';
import { listed, names, plural, withoutFullStop } from '../../../model/words';
import { reading, type Sentence } from '../../engine/ruleText';
import type { RuleText } from '..';
import { bareValue, conditionWords, say, size, type Words } from './phrases';
import { clauseSentences, sentence, stated } from './sentences';

// A procedure as pages of the reference. They are made from the data that is played, so they cannot disagree with it.

export const CHAPTERS = {
  day: 'The day',
  values: 'Formulas',
  rules: 'Rules',
  activities: 'Activities',
  tracks: 'Conditions',
  numbers: 'Other numbers',
  credit: 'Source',
} as const;

/** What the interpreter does under any procedure. */
const ELSEWHERE = [
  'Animals have their day’s feed when the party has stopped to eat, and their water if the rules have anyone drink.',
  'Those who are left behind or not played do what is done daily, and dawn and the day’s end count for them, with no rolls.',
  'A group that waits to join another shares in what that one has done daily. One that had no time to must still do it.',
  'Time spent on other things comes out of the night, and the next day begins at the same hour.',
];

export function trackCite(at: number): RuleId {
  return `T${at + 1}`;
}

export function triggerWords({ unit }: Procedure): Record<Trigger, string> {
  return {
    dawn: 'at dawn',
    setOut: 'as the day’s first move begins',
    unitStart: `as each ${unit.name} begins`,
    unitEnd: `after each ${unit.name}`,
    hex: 'on entering a hex',
    dusk: 'at the day’s end',
    called: 'when another rule calls for it',
  };
}

/** "A hex takes 2 watches", or the cases of that under "In watches, a hex takes". */
function measured(procedure: Procedure, lead: string, value: Value, path: Path, unit = procedure.unit): Sentence {
  if (typeof value !== 'number') return stated({ procedure }, [`in ${unit.plural}, ${lead} `], value, path);
  return sentence(say`${lead} ${bareValue({ procedure }, value, path)} ${plural(value, unit.name, unit.plural)}`);
}

export function ruleSentences(procedure: Procedure, rule: Omit<ProcedureRule, 'id'>, path: Path): Sentence[] {
  return clauseSentences({ procedure }, [[triggerWords(procedure)[rule.on]]], rule, path);
}

export function activitySentences(
  procedure: Procedure,
  activity: Omit<ProcedureActivity, 'id'>,
  path: Path,
): Sentence[] {
  const { if: allowed, cost, daily, ...clause } = activity;
  const only = allowed === undefined ? [] : conditionWords({ procedure }, allowed, [...path, 'if']);
  return [
    measured(procedure, 'it takes', cost, [...path, 'cost']),
    ...(daily ? [sentence(['the usual march leaves time for it each day'])] : []),
    ...(only.length > 0 ? [sentence(say`it can be done only if ${only}`)] : []),
    ...clauseSentences({ procedure }, [['when it is done']], clause, path),
  ];
}

function daySentences(procedure: Procedure): Sentence[] {
  const { unit, weather, choices } = procedure;
  const quoted = choices.map(({ name }) => `“${name}”`);
  return [
    measured(procedure, 'a day holds at most', unit.budget, ['unit', 'budget']),
    ...(unit.usual === undefined ? [] : [measured(procedure, 'the usual march is', unit.usual, ['unit', 'usual'])]),
    measured(procedure, `one ${unit.name} lasts`, unit.minutes, ['unit', 'minutes'], {
      ...unit,
      name: 'minute',
      plural: 'minutes',
    }),
    sentence(['an unfinished hex or task carries over to the next day']),
    ...(weather.length > 0
      ? [
          sentence([
            `the weather can be ${listed(
              weather.map(({ name }) => name),
              'or',
            )}`,
          ]),
        ]
      : []),
    ...(choices.length > 0
      ? [sentence([`at dawn, the party can choose ${quoted.length > 1 ? 'any of ' : ''}${listed(quoted)}`])]
      : []),
  ];
}

function siteSentences({ turn, check }: NonNullable<Procedure['site']>): Sentence[] {
  const [chance, die, every] = (['chance', 'die', 'every'] as const).map((field) =>
    size(check[field], ['site', 'check', field]),
  ) as [Words, Words, Words];
  return [
    sentence(say`a turn lasts ${size(turn, ['site', 'turn'])} ${plural(turn, 'minute')}`),
    sentence(
      say`the chance of an encounter is ${chance} in ${die}, checked after ${every} ${plural(check.every, 'turn')}`,
    ),
    sentence(['these replace the figures under Basics']),
  ];
}

function sheetSentences(procedure: Procedure): Sentence[] {
  const figure = (usual: number, ...path: Path): Words => bareValue({ procedure }, usual, ['sheet', ...path, 'usual']);
  const parties = { least: 'lowest', most: 'highest', sum: 'sum' };
  const riding = (mounts: SheetNumber['mounts'], at: number): Sentence[] =>
    mounts
      ? [
          sentence(['riders use their mount’s']),
          ...mounts.map(({ breed, usual }, place) => sentence(say`${breed}: ${figure(usual, at, 'mounts', place)}`)),
        ]
      : [];
  return procedure.sheet.map(({ name, party, usual, bonus, mounts }, at) =>
    bonus
      ? sentence([`${name} comes from each sheet. The party uses the ${parties[party]}`])
      : sentence(
          say`${name} is ${figure(usual, at)} unless a sheet says otherwise. The party uses the ${parties[party]}`,
          riding(mounts, at),
        ),
  );
}

function creditSentences({ credit }: Procedure): Sentence[] {
  if (!credit) return [];
  return [
    withoutFullStop(credit.source),
    `Licence: ${withoutFullStop(credit.licence)}`,
    'Only its numbers and procedures are used, and the GM may have changed them. The words are not the book’s',
    'Wayworn is not affiliated with the game or its makers, and they do not endorse it',
  ].map((text) => sentence([text]));
}

export function rulebook(procedure: Procedure): RuleText[] {
  const { rules, activities, tracks, counters, values, terrains, site, readings = [] } = procedure;
  const page = (chapter: keyof typeof CHAPTERS, id: RuleId, title: string, sentences: Sentence[]): RuleText => ({
    id,
    section: CHAPTERS[chapter],
    title,
    parts: [],
    sentences,
  });
  const pages = [
    page('day', CITES.day, 'The day’s length', daySentences(procedure)),
    page('day', CITES.cost, 'The cost of a hex', [
      measured(procedure, 'a hex takes', procedure.cost, ['cost']),
      ...(terrains.length > 0 ? [sentence([`extra terrains: ${names(terrains)}`])] : []),
    ]),
    ...values.map(({ name, value }, at) =>
      page('values', `V${at + 1}`, name, [stated({ procedure }, [`${name} is `], value, ['values', at, 'value'])]),
    ),
    ...rules.map((rule, at) =>
      page('rules', rule.id, `${rule.name}${rule.off ? ' (off)' : ''}`, ruleSentences(procedure, rule, ['rules', at])),
    ),
    ...activities.map((one, at) =>
      page(
        'activities',
        activityCite(procedure, one.id),
        one.name,
        activitySentences(procedure, one, ['activities', at]),
      ),
    ),
    ...tracks.map(({ name }, at) =>
      page('tracks', trackCite(at), name, [
        sentence([`each character’s sheet shows ${name}. The party uses the highest`]),
      ]),
    ),
    page('numbers', 'P3', 'On the sheets', sheetSentences(procedure)),
    page(
      'numbers',
      'P4',
      'Hidden counters',
      counters.map(({ name, of }) => sentence([`${name}, for ${of === 'each' ? 'each character' : 'the party'}`])),
    ),
    page('numbers', 'P5', 'Turns in a site', site ? siteSentences(site) : []),
    { ...page('numbers', 'P8', 'Animals, and those elsewhere', []), parts: ELSEWHERE.map(reading) },
    page('credit', 'P6', 'Credit', creditSentences(procedure)),
    { ...page('credit', 'P7', 'Where the game leaves it open', []), parts: readings.map(reading) },
  ];
  return pages.filter(({ parts, sentences = [] }) => parts.length + sentences.length > 0);
}
