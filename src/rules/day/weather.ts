import type * as v from 'valibot';
import { groupOf, inOrder, type Scene } from '../../model/campaign';
import { type Creature, isAnimal } from '../../model/party/creature';
import { dueSchema } from '../../model/party/due';
import type { Settings } from '../../model/settings';
import type { Id } from '../../model/values';
import { same, sum } from '../../model/values';
import { signed } from '../../model/words';
import { seasonOn } from '../../model/world/calendar';
import type { Weather, WeatherTable } from '../../model/world/tables';
import { byWeight } from '../engine/dice';
import type { Draft } from '../engine/draft';
import type { DueKind } from '../engine/dueKind';
import { dueOf } from '../engine/dues';
import { firstPhase, isDuring, phaseNow, phasesIn } from '../engine/phases';
import { type Handlers, rulesOf } from '../engine/ruleset';
import { present } from '../sheets/members';
import { needToday } from '../sheets/stock';

export const MILD: Weather = { name: 'Mild', extreme: false, modifier: 0, edge: 'none' };

export function weatherTable(scene: Scene): WeatherTable | undefined {
  const { weatherTables, settings } = scene;
  const seasonal = seasonOn(settings.calendar, groupOf(scene).day)?.weatherTable;
  return weatherTables[seasonal ?? ''] ?? weatherTables[settings.weatherTable ?? ''] ?? inOrder(weatherTables)[0];
}

export function weatherDie(scene: Scene): number {
  return sum(weatherTable(scene)?.rows.map((row) => row.weight) ?? []);
}

/** "−2", "disadvantage" */
export function navigationEffects({ modifier, edge }: Weather): string[] {
  return [modifier !== 0 && signed(modifier), edge !== 'none' && edge].filter((effect) => effect !== false);
}

export function weatherEffects(weather: Weather, navigation: boolean): string[] {
  // A GM's "Extreme cold" need not be followed by "(extreme)".
  const extreme = weather.extreme && !weather.name.toLowerCase().includes('extreme') ? ['extreme'] : [];
  return navigation ? [...extreme, ...navigationEffects(weather).map((effect) => `Navigation ${effect}`)] : extreme;
}

/** Moves the morning on from the phase it is in. */
export function nextOfMorning(draft: Draft): void {
  const phases = phasesIn(draft.scene, 'morning').map(({ id }) => id);
  const at = phases.indexOf(draft.group.phase);
  // Weather that was set early is not rolled again.
  const next = phases.slice(at + 1).find((phase) => phase !== 'weather' || !draft.group.weather);
  draft.setGroup({ phase: (at >= 0 && next) || firstPhase(draft.scene, 'travel').id });
}

/** Whether the weather could double a need of the party's animals, which is for the GM to say (S28). */
export function bearsOnAnimals(scene: Scene): boolean {
  const needs = (animal: Creature): boolean =>
    rulesOf(scene).supplies.extremeWeatherDoubles.animal.some((need) => needToday(scene, animal, need) > 0);
  return groupOf(scene).weather?.extreme === true && present(scene).filter(isAnimal).some(needs);
}

const AnimalsSchema = dueSchema('animals', {});
type AnimalsDue = v.InferOutput<typeof AnimalsSchema>;

/** The weather has turned extreme since the animals were fed (S28). */
export const animalsInWeather: DueKind<AnimalsDue> = {
  name: 'animals',
  schema: AnimalsSchema,
  heededAs: 'change of weather',
  step: () => ({ label: 'On with the day', command: { type: 'heed' } }),
};

/** The morning's step asks this itself. Once that is past, the day waits for the answer. */
function askOfAnimals(draft: Draft): void {
  const { scene, group } = draft;
  const asked = dueOf(scene, animalsInWeather);
  if (asked) draft.clear(asked);
  const fed = !isDuring(scene, 'account') && !phasesIn(scene, 'morning').includes(phaseNow(scene));
  if (fed && scene.about.role === 'gm' && bearsOnAnimals(scene))
    draft.owe(animalsInWeather, { id: draft.nextKey('animals', 'party'), at: group.awake });
}

export function setWeather(draft: Draft, pick?: Weather, given?: number): void {
  const table = weatherTable(draft.scene);
  const die = weatherDie(draft.scene);
  const face = pick || die === 0 ? null : (given ?? draft.roll(`${draft.group.day}/weather/party/1`, die));
  const { name, extreme, modifier, edge, words } = pick ?? byWeight(table?.rows ?? [], face ?? 1) ?? MILD;
  const weather = { name, extreme, modifier, edge, ...(words && { words }) };
  const effects = weatherEffects(weather, draft.scene.settings.navigation);
  const summary = effects.length > 0 ? `${name} (${effects.join(', ')})` : name;
  const was = draft.group.weather;
  // The weather is the world's (C19).
  draft.asEach(() => {
    draft.setGroup({ weather });
    if (draft.group.phase === 'weather') nextOfMorning(draft);
    if (extreme !== (was?.extreme ?? false) && !draft.group.waits) askOfAnimals(draft);
  });
  if (same(was, weather)) return;
  draft.forAll(() =>
    draft.tell({
      topic: 'weather',
      text: `${was ? `The weather changes from ${was.name} to` : 'Weather:'} ${summary}.`,
      meaning: { kind: 'weather', summary },
      why: face
        ? `${face} on a d${die}, on the table "${table?.name}"`
        : pick
          ? 'Picked, not rolled'
          : 'The weather table is empty',
      rules: rulesOf(draft.scene).cites.weather,
    }),
  );
}

declare module '../engine/commands' {
  interface Commands {
    /** Without a weather or a face, the app rolls. */
    weather: { pick?: Weather; face?: number };
  }
}

export const weatherHandlers: Handlers = {
  weather(draft, { pick, face }) {
    const die = weatherDie(draft.scene);
    if (face !== undefined && !(Number.isInteger(face) && face >= 1 && face <= die)) {
      return draft.reject(`A d${die} shows a whole number from 1 to ${die}.`);
    }
    setWeather(draft, pick, face);
    return 'the weather';
  },
};

/** The change of settings that makes this the table that is rolled: the season's own, while a season decides it. */
export function rollingOn(scene: Scene, weatherTable: Id): Partial<Settings> {
  const { calendar } = scene.settings;
  const now = seasonOn(calendar, groupOf(scene).day);
  if (!calendar || !now?.weatherTable) return { weatherTable };
  return {
    calendar: {
      ...calendar,
      seasons: calendar.seasons.map((season) => (season === now ? { ...season, weatherTable } : season)),
    },
  };
}
