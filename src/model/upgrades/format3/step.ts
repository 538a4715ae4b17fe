import type { Old, OldCampaign } from '../old';

/**
 * One subject's share of the upgrade from format 2. Each function is pure, changes nothing that it is given, and sees
 * only whole data as the step before left it. Build them from `eachOf` and `remembered`, outside the function.
 */
export interface Step {
  /**
   * Gives the parts that it changes, and `undefined` for one that is no more. A player's are in `player.table` too,
   * which is `seat.table` until the step that renames it.
   */
  campaign?(old: OldCampaign): Record<string, Old | undefined>;
  /** A line of the journal, or of an entry. */
  line?(old: Old): Old;
}
