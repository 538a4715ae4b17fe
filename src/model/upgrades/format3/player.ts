import type { Step } from './step';

/** What a player's phone knows of the GM's was called `seat`. */
export const player: Step = {
  campaign: (old) => ({ player: old.seat, seat: undefined }),
};
