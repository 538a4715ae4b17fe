// No ruleset is loaded here, as when a campaign is being opened.
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { DueSchema } from '../../src/model/party/due';
import { loadRuleset } from '../../src/rules/play/rulesets';

test("a due is not taken for damage while another ruleset's kinds are all that is known", async () => {
  const due = { id: '1/overtime/ada/1', order: 1, at: 540, kind: 'overtime', creature: 'ada', hour: 9 };
  expect(v.is(DueSchema, due)).toBe(true);
  await loadRuleset('strain');
  expect([v.is(DueSchema, due), v.is(DueSchema, { ...due, at: 'noon' })]).toEqual([true, false]);
  await loadRuleset('5e');
  expect([v.is(DueSchema, due), v.is(DueSchema, { ...due, hour: 'late' })]).toEqual([true, false]);
});
