import type { Campaign } from '../../model/campaign';
import { characters, partyOf, present, vehicles } from '../../model/campaign';
import { NEEDS } from '../../model/party/creature';
import { creatureOf } from '../../model/party/due';
import { HOUR } from '../../model/values';
import { duration } from '../../model/words';
import { WAKING_DAY } from '../constants';
import type { Command, CommandType, Step } from '../engine/commands';
import { Draft } from '../engine/draft';
import { inClockOrder, openDues, waiting } from '../engine/dues';
import { rulesOf } from '../engine/ruleset';
import { perform } from '../rolls/perform';
import { askFor } from '../rolls/rolls';
import { shortOf } from '../sheets/stock';
import { rollsForEncounter } from '../travel/encounters/owed';
import { nightMinutes } from './night';
import { afterMeal, nextStep, sharingHelps, usualStep } from './steps';
import { bearsOnAnimals, MILD } from './weather';

// Steps that have nothing to decide run together under one press, and so under one Undo.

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
function mealIsRoutine(campaign: Campaign): boolean {
  const asksOfAnimals = partyOf(campaign).phase === 'supplies' && bearsOnAnimals(campaign);
  return (
    !asksOfAnimals &&
    !vehicles(campaign).some(({ kind }) => kind === 'sailboat') &&
    !sharingHelps(campaign) &&
    !anyoneShort(afterMeal(campaign, false).campaign)
  );
}

function isRoutine({ campaign, party }: Draft, { type }: Command): boolean {
  if (type === 'eat') return mealIsRoutine(campaign);
  if (type === 'makeCamp') return party.awake + HOUR <= WAKING_DAY;
  if (type === 'downtime') return rulesOf(campaign).downtime?.isForfeited(campaign) === true;
  return type !== 'rest' || !anyoneShort(campaign);
}

/** The next step of a press that began with `first`, or null once there is something to decide. */
export function followsOn(draft: Draft, first: CommandType): Command | null {
  if (waiting(draft.campaign) || characters(draft.campaign).length === 0) return null;
  const { command } = usualStep(draft.campaign);
  return FOLLOWS[first]?.includes(command.type) && isRoutine(draft, command) ? command : null;
}

/** The steps that a press would take, on a mild day with nothing met. The app's own rolls hold nothing up. */
function stepsOfRun(campaign: Campaign, first: Command): Set<CommandType> {
  const trial = new Draft(campaign, null, false);
  const taken = new Set<CommandType>();
  for (let next: Command | null = first; next; next = followsOn(trial, first.type)) {
    const diceless = next.type === 'weather' ? { pick: MILD } : next.type === 'newDay' && { roll: false };
    if (perform(trial, { ...next, ...diceless }) === '') break;
    taken.add(next.type);
    if (next.type === 'untilBedtime') trial.setParty({ awake: WAKING_DAY });
    for (const due of inClockOrder(trial.campaign))
      if (creatureOf(due) ? campaign.settings.playerDice === 'app' : ['encounterRoll', 'bedtime'].includes(due.kind))
        trial.clear(due);
  }
  return taken;
}

/** A label names a later step only if the press will get to it. */
function labelOfRun(campaign: Campaign, { label, command }: Step): string {
  const { day, awake } = partyOf(campaign);
  const taken = stepsOfRun(campaign, command);
  const weather = taken.has('weather') ? ' · roll the weather' : '';
  const night = rollsForEncounter(campaign, nightMinutes(campaign)) ? ' · roll' : '';
  if (command.type === 'newDay') return `Begin day ${day + 1}${weather}`;
  if (command.type === 'weather') return taken.has('eat') ? 'Roll the weather and eat' : label;
  if (command.type === 'eat') return `${label}${weather}`;
  if (!taken.has('rest')) return label;
  return command.type === 'downtime'
    ? `${command.skip ? 'No downtime: sleep' : 'Spend the downtime and sleep'}${night}`
    : `Pass ${duration(WAKING_DAY - awake)} and sleep${night || (rollsForEncounter(campaign, HOUR) ? ' · roll' : '')}`;
}

/** Rolls that have no bonus entered are asked for, once the app has made the others. */
function rollingStep(campaign: Campaign, step: Step): Step {
  const open = openDues(campaign).flatMap((due) => {
    const ask = askFor(campaign, due);
    return ask ? { due, ask } : [];
  });
  const [first] = open;
  if (!first || !open.every(({ ask }) => ask.blank)) return { ...step, command: { type: 'rollRest', entered: true } };
  const roller = campaign.creatures[first.ask.roller ?? creatureOf(first.due) ?? ''];
  return { ...step, label: `Enter ${roller?.name}'s total`, asks: first.due.id };
}

/** What the primary button says and does: the next step, and whatever is routine after it. */
export function primaryStep(campaign: Campaign): Step {
  const step = nextStep(campaign);
  if (step.command.type === 'rollRest') return rollingStep(campaign, step);
  // A player hears the weather from the GM, so their morning waits for it.
  if (!FOLLOWS[step.command.type] || campaign.about.role === 'player') return step;
  return { label: labelOfRun(campaign, step), command: { ...step.command, onward: true } };
}
