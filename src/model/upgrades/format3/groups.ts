import { type Old, remembered } from '../old';
import type { Step } from './step';

const about = remembered(
  ({ party, ...rest }: Old): Old => ({ ...rest, ...(party !== undefined && { inView: party }) }),
);

/** Groups were `parties`, and the one in view was `about.party`. */
export const groups: Step = {
  campaign: (old) => ({ groups: old.parties, parties: undefined, about: old.about && about(old.about) }),
};
