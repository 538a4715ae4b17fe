import type { Ruleset } from '../../engine/ruleset';
import type { Game } from './ruleset';

function listed(
  id: string,
  name: string,
  blurb: string,
  fetch: () => Promise<{ GAME: Game }>,
): { id: string; name: string; blurb: string; load(): Promise<Ruleset> } {
  return {
    id,
    name,
    blurb: `${blurb} Wayworn is not affiliated with the game.`,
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
    'Three watches, an event die and Fatigue, after Cairn 2e (CC BY-SA 4.0).',
    () => import('./games/cairn'),
  ),
  listed(
    'mausritter',
    'Mausritter',
    'Four watches and one-mile hexes, after Mausritter (CC BY 4.0).',
    () => import('./games/mausritter'),
  ),
  listed(
    'classic',
    'Classic B/X',
    'Miles a day and getting lost, by the numbers of the 1981 rules.',
    () => import('./games/classic'),
  ),
  listed(
    'wwn',
    'Worlds Without Number',
    'Ten-hour days, foraging and System Strain, after its SRD (CC0).',
    () => import('./games/wwn'),
  ),
  listed(
    'srd52',
    'SRD 5.2.1',
    'Three paces, long days and Exhaustion, after the SRD 5.2.1 (CC BY 4.0).',
    () => import('./games/srd52'),
  ),
];
