import type { Ruleset } from '../../engine/ruleset';
import type { Game } from './ruleset';

function listed(
  id: string,
  name: string,
  blurb: string,
  after: string,
  fetch: () => Promise<{ GAME: Game }>,
): { id: string; name: string; blurb: string; credit: string; load(): Promise<Ruleset> } {
  return {
    id,
    name,
    blurb,
    credit: `After ${after}. Wayworn is not affiliated with the game.`,
    async load() {
      const [{ rulesetFor }, { GAME }] = await Promise.all([import('./ruleset'), fetch()]);
      return rulesetFor(GAME);
    },
  };
}

/** The games that ship as procedures. None is fetched until it is chosen. */
export const GAMES = [
  listed(
    'cairn',
    'Cairn',
    'Three watches a day, with a die for events and Fatigue for pushing on.',
    'Cairn 2e (CC BY-SA 4.0)',
    () => import('./games/cairn'),
  ),
  listed(
    'mausritter',
    'Mausritter',
    'Mice cross one-mile hexes, in four watches a day.',
    'Mausritter (CC BY 4.0)',
    () => import('./games/mausritter'),
  ),
  listed(
    'classic',
    'Classic B/X',
    'So many miles a day, with a chance of getting lost.',
    'the 1981 rules',
    () => import('./games/classic'),
  ),
  listed(
    'wwn',
    'Worlds Without Number',
    'Ten-hour days and foraging. Going without adds System Strain.',
    'its SRD (CC0)',
    () => import('./games/wwn'),
  ),
  listed(
    'srd52',
    'SRD 5.2.1',
    'Pick a slow, normal or fast pace. Long days risk Exhaustion.',
    'the SRD 5.2.1 (CC BY 4.0)',
    () => import('./games/srd52'),
  ),
];
