import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { foresee, outcomeOf } from '../../src/app/foresight';
import { type Campaign, sceneInView } from '../../src/model/campaign';
import { apply } from '../../src/model/log/apply';
import { primaryStep } from '../../src/rules/day/together';
import type { Command } from '../../src/rules/engine/commands';
import { seededDice } from '../../src/rules/engine/dice';
import { decide } from '../../src/rules/play/decide';
import { sampleOnMap } from '../../src/rules/setup/sampleRegion';
import { neighbourMoves } from '../../src/ui/day/travel/neighbours';
import { campaignOf, EVERY_RULESET, founding } from '../support/table';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const decided = (campaign: Campaign, command: Command) =>
  decide(sceneInView(structuredClone(campaign)), command, seededDice(campaign.about.seed));

function lookAhead(campaign: Campaign, offered: Command[]) {
  const forget = foresee(campaign, () => offered);
  vi.runAllTimers();
  return forget;
}

test.each(EVERY_RULESET)('a step of %s that was foreseen among others is the step itself', (ruleset) => {
  let campaign = campaignOf(sampleOnMap(founding(ruleset)));
  const pick = seededDice(ruleset);
  let taken = 0;
  for (let tap = 0; tap < 30; tap++) {
    const [scene, before] = [sceneInView(campaign), structuredClone(campaign)];
    const { command: primary } = primaryStep(scene);
    const offered: Command[] = [primary, { type: 'rollRest' }, { type: 'halt' }, ...neighbourMoves(scene)];
    const command = pick('other', 3, tap) === 1 ? offered[pick('which', offered.length, tap) - 1] : primary;
    lookAhead(campaign, offered);
    const { after, ...outcome } = outcomeOf(campaign, structuredClone(command));
    expect(campaign).toEqual(before);
    expect(outcome).toEqual(decided(before, command));
    if (!outcome.ok) continue;
    expect(after).toEqual(apply(before, outcome.facts));
    campaign = after;
    taken++;
  }
  expect(taken).toBeGreaterThan(15);
});

test('what was foreseen serves no other state, and nothing once it is forgotten', () => {
  const campaign = campaignOf(sampleOnMap(founding()));
  const reseeded = { ...campaign, about: { ...campaign.about, seed: 'another' } };
  const { command } = primaryStep(sceneInView(campaign));
  expect(decided(reseeded, command)).not.toEqual(decided(campaign, command));
  lookAhead(campaign, [command]);
  expect(outcomeOf(reseeded, command)).toEqual(decided(reseeded, command));
  lookAhead(campaign, [command])();
  expect(outcomeOf(campaign, command)).not.toHaveProperty('after');
});
