import type { Campaign } from '../../model/campaign';
import { groupOf, type Scene } from '../../model/campaign';
import { creatureOf } from '../../model/party/due';
import { WAKING_DAY } from '../constants';
import type { Command, CommandType, Step } from '../engine/commands';
import { Draft } from '../engine/draft';
import { dueOf, inClockOrder, isDue, openDues, waiting } from '../engine/dues';
import { phaseNow } from '../engine/phases';
import { type Chain, type Chains, rulesOf } from '../engine/ruleset';
import { perform } from '../rolls/perform';
import { askFor } from '../rolls/rolls';
import { characters } from '../sheets/members';
import { encounterRoll, rollsForEncounter } from '../travel/encounters/encounterRoll';
import { turnStep } from '../travel/sites/site';
import { bedtime, nightMinutes } from './night';
import { stepToOther } from './otherGroups';
import { nextStep, usualStep } from './steps';
import { MILD } from './weather';

// Steps that have nothing to decide run together under one press, and so under one Undo.

function andWeather(taken: ReadonlySet<CommandType>): string {
  return taken.has('weather') ? ' · roll the weather' : '';
}

const MORNING_CHAINS: Chains = {
  newDay: {
    next: ['weather', 'eat'],
    label: (scene, _first, taken) => `Begin day ${groupOf(scene).day + 1}${andWeather(taken)}`,
  },
  weather: {
    next: ['eat'],
    label: (_campaign, { label }, taken) => (taken.has('eat') ? 'Roll the weather and eat' : label),
  },
  eat: { next: ['weather', 'eat'], label: (_campaign, { label }, taken) => `${label}${andWeather(taken)}` },
};

function chainFrom(campaign: Campaign, first: CommandType): Chain | undefined {
  return rulesOf(campaign).day.chains?.[first] ?? MORNING_CHAINS[first];
}

/** The next step of a press that began with `first`, or null once there is something to decide. */
export function followsOn({ scene }: Draft, first: CommandType): Command | null {
  if (waiting(scene) || characters(scene).length === 0 || stepToOther(scene)) return null;
  const { command } = usualStep(scene);
  if (!chainFrom(scene, first)?.next.includes(command.type)) return null;
  return phaseNow(scene).isRoutine?.(scene) === false ? null : command;
}

/** The steps that a press would take, on a mild day with nothing met. The app's own rolls hold nothing up. */
function stepsOfChain(scene: Scene, first: Command): Set<CommandType> {
  const trial = new Draft(scene, null, false);
  const taken = new Set<CommandType>();
  for (let next: Command | null = first; next; next = followsOn(trial, first.type)) {
    const diceless = next.type === 'weather' ? { pick: MILD } : next.type === 'newDay' && { roll: false };
    if (perform(trial, { ...next, ...diceless }) === '') break;
    taken.add(next.type);
    if (dueOf(trial.scene, bedtime)) trial.setGroup({ awake: WAKING_DAY });
    for (const due of inClockOrder(trial.scene))
      if (creatureOf(due) ? scene.settings.playerDice === 'app' : isDue(due, encounterRoll) || isDue(due, bedtime))
        trial.clear(due);
  }
  return taken;
}

/** Rolls that have no bonus entered are asked for, once the app has made the others. */
function rollingStep(scene: Scene, step: Step): Step {
  const open = openDues(scene).flatMap((due) => {
    const ask = askFor(scene, due);
    return ask ? { due, ask } : [];
  });
  const [first] = open;
  if (!first || !open.every(({ ask }) => ask.blank)) return { ...step, command: { type: 'rollRest', entered: true } };
  const roller = scene.creatures[first.ask.roller ?? creatureOf(first.due) ?? ''];
  return { ...step, label: `Enter ${roller?.name}'s total`, asks: first.due.id };
}

/** What the primary button says and does: the next step, and whatever is routine after it. */
export function primaryStep(scene: Scene): Step {
  const other = stepToOther(scene);
  if (other) return other;
  const step = (!waiting(scene) && turnStep(groupOf(scene))) || nextStep(scene);
  if (step.command.type === 'rollRest') return rollingStep(scene, step);
  const chain = chainFrom(scene, step.command.type);
  // A player hears the weather from the GM, so their morning waits for it.
  if (!chain || scene.about.role === 'player') return step;
  const command = { ...step.command, onward: true } as const;
  if (!chain.label) return { label: step.label, command };
  const taken = stepsOfChain(scene, step.command);
  const rolls = step.rolls || (taken.has('rest') && rollsForEncounter(scene, nightMinutes(scene)));
  return { label: chain.label(scene, step, taken), command, rolls };
}
