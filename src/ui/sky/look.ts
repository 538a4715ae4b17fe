import { DAY } from '../../model/values';
import type { Weather } from '../../model/world/tables';

export type Light = 'dawn' | 'day' | 'dusk' | 'night';
export type Outside = 'clear' | 'cloud' | 'rain' | 'storm' | 'snow' | 'mist';

/** Weather rows are the GM's own words, so the first of these that a name has decides how it is drawn. */
const LOOKS: [RegExp, Outside][] = [
  [/snow|blizzard|whiteout|flurr/, 'snow'],
  [/fog|mist|haze|dust|sand|smoke|in the clouds/, 'mist'],
  [/thunder|storm|cyclone|hail|lightning/, 'storm'],
  [/rain|shower|drizzle|downpour|sleet|cloudburst|monsoon/, 'rain'],
  [/cloudless|clear|sun|bright/, 'clear'],
  [/cloud|overcast|gr[ae]y|leaden|gale|muggy|bluster/, 'cloud'],
];

export function outsideIn(weather: Weather | null): Outside {
  const named = LOOKS.find(([words]) => words.test(weather?.name.toLowerCase() ?? ''))?.[1];
  return named ?? (weather?.edge === 'disadvantage' ? 'mist' : (weather?.modifier ?? 0) < 0 ? 'cloud' : 'clear');
}

const TWILIGHT = 90;

/** The light at a time of day, and how far the sun or the moon has come across the sky, from 0 to 1. */
export function lightAt(time: number, sunrise: number, sunset: number): { light: Light; along: number } {
  const [since, length] = [(time - sunrise + DAY) % DAY, sunset - sunrise];
  if (since >= length) return { light: 'night', along: (since - length) / (DAY - length) };
  return { light: since < TWILIGHT ? 'dawn' : length - since <= TWILIGHT ? 'dusk' : 'day', along: since / length };
}
