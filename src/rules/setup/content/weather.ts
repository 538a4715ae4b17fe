import type { WeatherRow, WeatherTable } from '../../../model/world/tables';

type Effect = Partial<Pick<WeatherRow, 'extreme' | 'modifier' | 'edge'>>;
type Row = [weight: number, name: string, effect?: Effect];

const FAR_SIGHT: Effect = { edge: 'advantage' };
const CRISP: Effect = { modifier: 2 };
const DIM: Effect = { modifier: -1 };
const MURKY: Effect = { modifier: -2 };
const BLIND: Effect = { edge: 'disadvantage' };
const EXTREME: Effect = { extreme: true };

function table(id: string, name: string, rows: Row[]): Omit<WeatherTable, 'order'> {
  return {
    id,
    name,
    rows: rows.map(([weight, name, effect]) => ({
      name,
      weight,
      extreme: false,
      modifier: 0,
      edge: 'none',
      ...effect,
    })),
  };
}

/** Each table's weights add up to 20, so that a real d20 can roll it. The first table is the default. */
export const WEATHER_TABLES: WeatherTable[] = [
  table('temperate-spring', 'Temperate spring', [
    [1, 'Thunderstorm', BLIND],
    [2, 'Fog', BLIND],
    [2, 'Steady rain', MURKY],
    [3, 'Showers'],
    [3, 'Overcast'],
    [3, 'Breezy'],
    [4, 'Mild and fair'],
    [2, 'Clear skies', CRISP],
  ]),
  table('temperate-summer', 'Temperate summer', [
    [1, 'Heat wave', EXTREME],
    [2, 'Thunderstorm', BLIND],
    [2, 'Summer haze', DIM],
    [2, 'Warm rain', DIM],
    [3, 'Muggy'],
    [7, 'Warm and sunny'],
    [3, 'Cloudless', CRISP],
  ]),
  table('temperate-autumn', 'Temperate autumn', [
    [1, 'Gale', MURKY],
    [3, 'Thick fog', BLIND],
    [2, 'Cold rain', MURKY],
    [3, 'Drizzle', DIM],
    [4, 'Overcast'],
    [2, 'Blustery'],
    [3, 'Low golden sun'],
    [2, 'Crisp and clear', CRISP],
  ]),
  table('temperate-winter', 'Temperate winter', [
    [1, 'Blizzard', { ...EXTREME, ...BLIND }],
    [2, 'Bitter cold', EXTREME],
    [2, 'Freezing fog', BLIND],
    [3, 'Snowfall', MURKY],
    [2, 'Sleet', DIM],
    [5, 'Grey and raw'],
    [2, 'Thaw'],
    [3, 'Bright frost', CRISP],
  ]),
  table('desert', 'Desert', [
    [1, 'Sandstorm', BLIND],
    [2, 'Heat and mirages', { ...EXTREME, ...MURKY }],
    [5, 'Scorching', EXTREME],
    [2, 'Blowing dust', MURKY],
    [6, 'Dry and sunny'],
    [3, 'Cool and clear', CRISP],
    [1, 'Cloudburst', MURKY],
  ]),
  table('tropics', 'Tropics', [
    [1, 'Cyclone', BLIND],
    [3, 'Downpour', MURKY],
    [3, 'Stifling heat', EXTREME],
    [2, 'Steaming mist', BLIND],
    [4, 'Afternoon rain'],
    [4, 'Warm and humid'],
    [3, 'Fresh breeze', CRISP],
  ]),
  table('far-north', 'Far north', [
    [2, 'Whiteout', { ...EXTREME, ...BLIND }],
    [3, 'Killing cold', EXTREME],
    [2, 'Knife wind', { ...EXTREME, ...DIM }],
    [1, 'Ice fog', BLIND],
    [3, 'Drifting snow', MURKY],
    [4, 'Leaden sky'],
    [3, 'Pale sun'],
    [2, 'Still and clear', CRISP],
  ]),
  table('high-mountains', 'High mountains', [
    [1, 'Snowstorm', { ...EXTREME, ...BLIND }],
    [2, 'Freezing gale', { ...EXTREME, ...DIM }],
    [3, 'In the clouds', BLIND],
    [1, 'Hail and thunder', MURKY],
    [3, 'Flurries', DIM],
    [4, 'Gusty'],
    [4, 'Cold sunshine'],
    [2, 'Endless views', FAR_SIGHT],
  ]),
].map((table, index) => ({ ...table, order: index + 1 }));
