import { describe, expect, test } from 'vitest';
import { isProcedureFile, readProcedure, writeProcedure } from '../../src/formats/procedureFile';
import { partAt, withoutPart, withPart, withRule, withRuleOff, withTrack } from '../../src/model/procedure/edits';
import {
  activityCite,
  CITES,
  type Clause,
  type Condition,
  type Effect,
  type Procedure,
} from '../../src/model/procedure/procedure';
import { clauseOf, FIRST_ASK, FIRST_RECIPE, FIRST_RESULT, type Recipe } from '../../src/model/procedure/recipe';
import { faultInProcedure } from '../../src/model/procedure/schema';
import type { Sentence } from '../../src/rules/engine/ruleText';
import { loadRuleset } from '../../src/rules/play/rulesets';
import { rulesInForce } from '../../src/rules/reference';
import { rulebook } from '../../src/rules/reference/procedure/rulebook';
import { plainText } from '../../src/rules/reference/procedure/sentences';
import { GAMES } from '../../src/rules/rulesets/procedure/list';
import { bareCampaign } from '../../src/rules/setup/defaults';
import { EXAMPLE_FILE, PROCEDURES_DOC } from '../support/exampleProcedure';
import { founding } from '../support/table';

const example = readProcedure(EXAMPLE_FILE);
const read = (procedure: Procedure, id: string) =>
  rulebook(procedure)
    .find((page) => page.id === id)
    .sentences.map(plainText)
    .join(' ');
const d6 = { dice: 1, sides: 6 };

function reading(clause: Partial<Clause>) {
  const procedure = withRule(example, { name: 'New', on: 'dawn', effects: [{ do: 'reveal' }], ...clause });
  expect(faultInProcedure(procedure)).toBeNull();
  return read(procedure, 'R4');
}

describe('the sentences', () => {
  test('are those that the manual quotes for its example', () => {
    const quoted = [...PROCEDURES_DOC.matchAll(/^> (.+)$/gm)].map(([, line]) => line);
    expect(example.rules.map(({ id }) => read(example, id))).toEqual(quoted);
  });

  test('speak of a meal as eaten', () => {
    expect(reading({ if: { value: 'ate', is: 'below', to: 1 }, effects: [{ do: 'stray' }] })).toBe(
      'At dawn, if they ate less than 1 day’s food, the party strays.',
    );
  });

  test('give the day, a hex and an activity under the ids that the journal cites', () => {
    expect(read(example, CITES.day)).toContain('A day holds at most 3 watches. One watch lasts 240 minutes.');
    expect(read(example, CITES.cost)).toBe(
      'In watches, a hex takes the first of these that fits: If the terrain is swamp or mountains: 2. Otherwise: 1.',
    );
    expect(read(example, activityCite(example, 'rest'))).toBe(
      'It takes 1 watch. When it is done, for each character, set Blisters to 0.',
    );
  });

  test('carry a "not" through to each part', () => {
    const worn: Condition = { value: 'blisters', is: 'below', to: 2 };
    expect(reading({ if: { not: { all: [worn, { any: ['road', { did: 'rest' }] }] } } })).toBe(
      'At dawn, if Blisters is at least 2, or (the party is not on a road and “Rest” was not done today), reveal what the hex holds.',
    );
  });

  test.each([
    [true, 'atMost', 'needing 2 or less. On a success,'],
    [true, 'above', 'needing 2 or less. On a failure,'],
    [false, 'atLeast', 'needing 2 or more. On a success,'],
    [false, 'below', 'needing 2 or more. On a failure,'],
    [true, 'below', 'needing 2 or less. If the roll’s margin is less than 0,'],
  ] as const)('tell success from failure: under %s, a margin %s 0', (under, is, words) => {
    const effects: Effect[] = [{ do: 'clause', if: { value: 'margin', is, to: 0 }, effects: [{ do: 'stray' }] }];
    expect(reading({ roll: { dice: d6, plus: -1, vs: 2, under }, effects })).toBe(
      `At dawn, roll a d6 − 1, ${words} the party strays.`,
    );
  });

  test('say "otherwise" wherever an earlier case could take a later one’s place', () => {
    const cases = [1, 2, 2].map((to) => ({ if: { value: 'face', is: 'exactly', to } as const, effects: [] }));
    expect(reading({ roll: { dice: d6 }, effects: [{ do: 'cases', cases }] })).toBe(
      'At dawn, roll a d6. On 1, nothing happens. On 2, nothing happens. Otherwise, on 2, nothing happens.',
    );
  });

  test('credit the game, deny any tie to it, and mark our readings', () => {
    const pages = rulebook({ ...example, credit: { source: 'Salt, by A. Writer', licence: 'CC0' }, readings: ['So.'] });
    expect(pages.at(-2).sentences.map(plainText).join(' ')).toMatch(/Salt, by A\. Writer.*CC0.*not affiliated/);
    expect(pages.at(-1).parts).toEqual([{ kind: 'reading', text: 'So.' }]);
  });
});

describe('a rule put together on the phone', () => {
  const made = (recipe: Partial<Recipe>) => reading(clauseOf({ ...FIRST_RECIPE, ...recipe }));
  const results = [{ ...FIRST_RESULT, outcome: { is: 'take', track: 'blisters' } }];

  test('reaches each character’s track once, whoever rolls', () => {
    expect(made({ results })).toBe('At dawn, for each character, take 1 from Blisters.');
    expect(made({ results, rolls: true })).toBe(
      'At dawn, roll a d6. On 1 or less: For each character, take 1 from Blisters.',
    );
    expect(made({ results, rolls: true, each: true })).toBe(
      'At dawn, for each character, roll a d6. On 1 or less, take 1 from Blisters.',
    );
  });

  test('can have several conditions and effects, and draws one encounter however many there are', () => {
    const asks = [
      { ...FIRST_ASK, test: { of: 'flag', id: 'road' }, unless: true },
      { ...FIRST_ASK, test: { of: 'terrain', id: 'swamp' } },
    ];
    const both = [FIRST_RESULT, { ...results[0], amount: { dice: 1, sides: 4 } }];
    expect(made({ asks, results: both })).toBe(
      'At dawn, if the party is not on a road and the terrain is swamp: For each character, take d4 from Blisters. Draw an encounter.',
    );
    expect(made({ asks, needs: 'any' })).toBe(
      'At dawn, if the party is not on a road, or the terrain is swamp, draw an encounter.',
    );
  });

  test('rolls in secret for what only the GM may know', () => {
    expect(made({ rolls: true })).toBe('At dawn, roll a d6 in secret. On 1 or less, draw an encounter.');
  });

  test('takes a new id, as do tracks of one name in any script', () => {
    const more = ['Ужас', 'Ужас', 'constructor', 'road'].reduce(withTrack, example);
    expect(faultInProcedure(more)).toBeNull();
    const [{ id: _, ...rule }] = example.rules;
    expect(withRule(withoutPart(example, 'rules', 'R2'), rule).rules.map(({ id }) => id)).toEqual(['R1', 'R3', 'R4']);
  });
});

describe('a procedure’s file', () => {
  test('comes back as it was written', () => {
    const changed = withRuleOff(withTrack(example, '"</b>\\'), 'R2', true);
    expect(isProcedureFile(writeProcedure(changed))).toBe(true);
    expect(readProcedure(writeProcedure(changed))).toEqual(changed);
  });

  test('is read when pasted with its Markdown fence', () => {
    const pasted = ['```json', EXAMPLE_FILE, '```', ''].join('\n');
    expect(isProcedureFile(pasted) && readProcedure(pasted)).toEqual(example);
  });

  test.each([
    ['"not": "road"', '"not": "raod"', '“Sore feet”: “raod” is not a name'],
    ['{ "do": "draw", "what": "encounter" }', '{ "do": "rule", "rule": "R1" }', '“Encounters”: A rule calls itself'],
    ['"otherwise": 1', '"otherwise": 0', 'A hex can cost nothing'],
    ['"dice": 1,', '"dice": 101,', '“Encounters”: The number of dice must be'],
    ['"who": "each", "if"', '"who": "EACH", "if"', '“Sore feet”: "EACH" does not belong here: give "each".'],
    ['"The Salt Road"', 'null', '“name”: null does not belong here'],
    ['{', '// Mine\n{', 'not valid JSON'],
    ['"tracks"', '"trakcs"', '"trakcs" is not a field'],
    ['"format": 1', '"format": 2', 'from a later release'],
    ['"format": 1,', '"format": 1', 'not valid JSON'],
    ['"format": 1,', `"format": 1,${' '.repeat(200_000)}`, 'the limit is 200 kB'],
  ])('is refused with the cause: %s (%#)', (good, bad, cause) => {
    const text = EXAMPLE_FILE.replace(good, bad);
    expect(isProcedureFile(text)).toBe(true);
    expect(() => readProcedure(text)).toThrow(cause);
  });
});

describe.each(GAMES.map(({ id }) => id))('the %s rulebook', (id) => {
  const figuresIn = ({ words, under }: Sentence) => [
    ...words.filter((word) => typeof word !== 'string'),
    ...under.flatMap(figuresIn),
  ];
  /** The way to every number and dice in the data, less the 0 that a success is measured from. */
  const pathsIn = (part, path = []) => {
    if (typeof part === 'number' || part?.sides) return [path.join()];
    if (typeof part !== 'object' || (part.value === 'margin' && part.to === 0)) return [];
    return Object.entries(part.bonus ? {} : part).flatMap(([key, inner]) => pathsIn(inner, [...path, key]));
  };
  const settingsOf = async () => {
    await loadRuleset(id);
    return bareCampaign(founding(id)).settings;
  };

  test('shows every number once, and a tap on it changes that number', async () => {
    const { procedure } = await settingsOf();
    const figures = rulebook(procedure).flatMap(({ sentences }) => sentences.flatMap(figuresIn));
    expect(figures.map(({ path }) => path.join()).sort()).toEqual(pathsIn(procedure).sort());
    for (const { path } of figures) {
      const [part, text] = typeof partAt(procedure, path) === 'number' ? [77, '77'] : [{ dice: 7, sides: 7 }, '7d7'];
      const after = rulebook(withPart(procedure, path, part)).flatMap(({ sentences }) => sentences.flatMap(figuresIn));
      expect(after.filter((one) => one.text === text)).toEqual([{ text, path }]);
    }
  });

  test('has each page once, with its credit, and survives its file', async () => {
    const settings = await settingsOf();
    const pages = rulesInForce(id, settings);
    expect(new Set(pages.map((page) => page.id)).size).toBe(pages.length);
    expect(read(settings.procedure, 'P6')).toContain('not affiliated');
    expect(readProcedure(writeProcedure(settings.procedure))).toEqual(settings.procedure);
  });
});
