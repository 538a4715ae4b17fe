import type { Campaign } from '../../model/campaign';
import { characters, partyOf, present, vehicles } from '../../model/campaign';
import { isAnimal, NEEDS } from '../../model/creature';
import { creatureOf } from '../../model/due';
import { HOUR } from '../../model/values';
import { duration } from '../../model/words';
import { rollsForEncounter } from '../encounters/owed';
import type { Command, CommandType } from '../engine/commands';
import { WAKING_DAY } from '../engine/constants';
import type { Draft } from '../engine/draft';
import { openDues, waiting } from '../engine/dues';
import { askFor } from '../engine/rolls';
import type { Ruleset, Step } from '../engine/ruleset';
import { shortOf } from '../supplies/stock';
import { nightMinutes } from './night';

// Steps that have nothing to decide run together under one press, and so under one Undo.
import { afterMeal, nextStep, sharingHelps, usualStep } from './steps';

/** The steps that may follow on from each. Travel, Free Hours, downtime and the day's account always wait. */
const FOLLOWS: Partial<Record<CommandType, readonly CommandType[]>> = {
  newDay: ['weather', 'eat'],
  weather: ['eat'],
  eat: ['weather', 'eat'],
  halt: ['makeCamp', 'downtime'],
  untilBedtime: ['rest'],
  downtime: ['rest'],
};

function anyoneShort(campaign: Campaign): boolean {
  return present(campaign).some((creature) => NEEDS.some((need) => shortOf(campaign, creature, need) > 0));
}

/** The morning's step is where the GM sets the wind, rules on the animals' needs, and hears of a shortage. */
function mealIsRoutine(campaign: Campaign, rules: Ruleset): boolean {
  const { weather, phase } = partyOf(campaign);
  const asksOfAnimals = phase === 'supplies' && weather?.extreme && present(campaign).some(isAnimal);
  return (
    !asksOfAnimals &&
    !vehicles(campaign).some(({ kind }) => kind === 'sailboat') &&
    !sharingHelps(campaign, rules) &&
    !anyoneShort(afterMeal(campaign, rules, false).campaign)
  );
}

function isRoutine({ campaign, rules, party }: Draft, { type }: Command): boolean {
  if (type === 'eat') return mealIsRoutine(campaign, rules);
  if (type === 'makeCamp') return party.awake + HOUR <= WAKING_DAY;
  if (type === 'downtime') return rules.downtime?.isForfeited(campaign) === true;
  return type !== 'rest' || !anyoneShort(campaign);
}

/** The next step of a press that began with `first`, or null once there is something to decide. */
export function followsOn(draft: Draft, first: CommandType): Command | null {
  if (waiting(draft.campaign) || characters(draft.campaign).length === 0) return null;
  const { command } = usualStep(draft.campaign, draft.rules);
  return FOLLOWS[first]?.includes(command.type) && isRoutine(draft, command) ? command : null;
}

function labelOfRun(campaign: Campaign, rules: Ruleset, { label, command }: Step): string {
  const { phase, day, weather, awake } = partyOf(campaign);
  const morning = rules.morning(campaign);
  const night = rollsForEncounter(campaign, nightMinutes(campaign)) ? ' · roll' : '';
  switch (command.type) {
    case 'newDay':
      return `Begin day ${day + 1} · roll the weather`;
    case 'weather':
      return morning.at(-1) === 'weather' ? label : 'Roll the weather and eat';
    case 'eat':
      return phase === 'rations' && !weather ? `${label} · roll the weather` : label;
    case 'untilBedtime':
      return `Pass ${duration(WAKING_DAY - awake)} and sleep${night || (rollsForEncounter(campaign, HOUR) ? ' · roll' : '')}`;
    case 'downtime':
      return `${command.skip ? 'No downtime: sleep' : 'Spend the downtime and sleep'}${night}`;
    default:
      return label;
  }
}

/** Rolls that have no bonus entered are asked for, once the app has made the others. */
function rollingStep(campaign: Campaign, rules: Ruleset, step: Step): Step {
  const open = openDues(campaign).flatMap((due) => {
    const ask = askFor(campaign, rules, due);
    return ask ? { due, ask } : [];
  });
  const [first] = open;
  if (!first || !open.every(({ ask }) => ask.blank)) return { ...step, command: { type: 'rollRest', entered: true } };
  const roller = campaign.creatures[first.ask.roller ?? creatureOf(first.due) ?? ''];
  return { ...step, label: `Enter ${roller?.name}'s total`, asks: first.due.id };
}

/** What the primary button says and does: the next step, and whatever is routine after it. */
export function primaryStep(campaign: Campaign, rules: Ruleset): Step {
  const step = nextStep(campaign, rules);
  if (step.command.type === 'rollRest') return rollingStep(campaign, rules, step);
  // A player hears the weather from the GM, so their morning waits for it.
  if (!FOLLOWS[step.command.type] || campaign.about.role === 'player') return step;
  return { label: labelOfRun(campaign, rules, step), command: { ...step.command, onward: true } };
}
