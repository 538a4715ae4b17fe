import type { Campaign } from '../../model/campaign';
import { inOrder, type Scene } from '../../model/campaign';
import type { RuleId } from '../../model/journal/line';
import type { Id } from '../../model/values';
import { ONE } from '../../model/values';
import { amount, capital, duration, listed, signed, timeOfDay } from '../../model/words';
import { MILES_A_HEX } from '../constants';
import { rulesOf } from '../engine/ruleset';
import type { RulePart, RuleText } from '../engine/ruleText';
import { milesHere } from '../world/ownNumbers';

// The GM's own numbers, set beside the printed rules that they replace.

function own(text: string): RulePart {
  return { kind: 'own', text };
}

function byTerrain<T>({ terrains }: Campaign, figures: Record<Id, T>, words: (figure: T) => string): string {
  return listed(Object.entries(figures).map(([id, figure]) => `${terrains[id]?.name ?? capital(id)} ${words(figure)}`));
}

/** Each of the GM's numbers in words, with the rules that it changes. */
function ownParts(scene: Scene): [RuleId[], RulePart][] {
  const { numbers, encounterHours, scale } = scene.settings;
  const rules = rulesOf(scene);
  const times: RuleId[] = ['S7', 'S8', 'F1', 'F2', 'F3', 'F20'];
  const walk = (terrain: Id, way: 'land' | 'road'): string =>
    duration(Math.round(rules.travel.landMinutes(scene, { terrain, way }, true)));
  const lands = inOrder(scene.terrains).filter(({ travelsAs }) => travelsAs !== 'water');
  const walks = [`a road ${walk('plains', 'road')}`, ...lands.map(({ id, name }) => `${name} ${walk(id, 'land')}`)];
  const wider = milesHere(scene) !== MILES_A_HEX[scale] * ONE;
  const vehicleTimes = Object.entries(numbers.minutes).filter(([id]) => id !== 'road' && !scene.terrains[id]);
  const paces = numbers.gaits.map(
    ({ name, multiplier, navigation }) =>
      `${name} ×${amount(multiplier)}${navigation ? ` (Navigation ${signed(navigation)})` : ''}`,
  );
  const some = (figures: object): boolean => Object.keys(figures).length > 0;
  const parts: [RuleId[], string | false][] = [
    [
      times,
      (wider || some(numbers.minutes)) &&
        `${wider ? `A hex is ${amount(milesHere(scene))} miles. ` : ''}On foot, a hex takes: ${listed(walks)}.`,
    ],
    [
      ['S8', 'S11', 'F3'],
      vehicleTimes.length > 0 && `A hex takes: ${byTerrain(scene, Object.fromEntries(vehicleTimes), duration)}.`,
    ],
    [
      ['S8', 'F3'],
      some(numbers.mountsHelp) &&
        `Mounts: ${byTerrain(scene, numbers.mountsHelp, (help) => (help ? 'halve the time' : 'no help'))}.`,
    ],
    [['S8', 'F2', 'F6'], paces.length > 0 && `The party picks its pace: ${listed(paces)}.`],
    [
      ['F6'],
      some(numbers.navigationDc) && `Navigation: ${byTerrain(scene, numbers.navigationDc, (dc) => `DC ${dc}`)}.`,
    ],
    [['S23', 'F17'], some(numbers.forage) && `Foraging: ${byTerrain(scene, numbers.forage, signed)}.`],
    [['C2'], numbers.keepsProgress && 'A hex that does not fit the day’s march is begun, and finished the next day.'],
    [
      ['S25'],
      encounterHours.length > 0 &&
        `Encounter Rolls come at ${listed(encounterHours.map(timeOfDay))}, and at no other time.`,
    ],
  ];
  return parts.flatMap(([ids, text]) => (text ? [[ids, own(text)] as [RuleId[], RulePart]] : []));
}

export function withOwnNumbers(scene: Scene, texts: readonly RuleText[]): RuleText[] {
  const parts = ownParts(scene);
  return texts.map((text) => ({
    ...text,
    parts: [...parts.flatMap(([ids, part]) => (text.id === 'C14' || ids.includes(text.id) ? part : [])), ...text.parts],
  }));
}
