import { type Campaign, groupInView, sceneInView } from '../model/campaign';
import { apply } from '../model/log/apply';
import type { Command } from '../rules/engine/commands';
import { seededDice } from '../rules/engine/dice';
import { type Decision, decide, type Refusal } from '../rules/play/decide';
import { prepare } from './slices';

/** The frame that shows the last step comes first. */
const AFTER_PAINT_MS = 80;

export type Outcome = (Decision & { after?: Campaign }) | Refusal;

let ahead: { campaign: Campaign; outcomes: Map<string, Outcome> } | null = null;

const decided = (campaign: Campaign, command: Command): Outcome =>
  decide(sceneInView(campaign), command, seededDice(campaign.about.seed));

function played(campaign: Campaign, command: Command): Outcome {
  const outcome = decided(campaign, command);
  if (!outcome.ok) return outcome;
  const after = apply(campaign, outcome.facts);
  prepare(after);
  return { ...outcome, after };
}

/** What a command comes to. Deciding is pure, so an outcome that was foreseen is the very one. Foreseeing ends here. */
export function outcomeOf(campaign: Campaign, command: Command): Outcome {
  const foreseen = ahead?.campaign === campaign && ahead.outcomes.get(JSON.stringify(command));
  ahead = null;
  return foreseen || decided(campaign, command);
}

/**
 * Works out where each of the commands on offer leads, and what Day would then show, while the GM reads the screen.
 * Nothing is stored or shown. The function returned forgets them.
 */
export function foresee(campaign: Campaign, offered: () => readonly Command[]): () => void {
  const mine = { campaign, outcomes: new Map<string, Outcome>() };
  const next = ([command, ...rest]: readonly Command[]): void => {
    if (ahead !== mine || !command) return;
    try {
      const name = JSON.stringify(command);
      if (!mine.outcomes.has(name)) mine.outcomes.set(name, played(campaign, command));
    } catch {
      // Nobody asked for this step. If somebody does, it fails again and says why.
    }
    // A tap can come in between. Chromium sometimes holds an idle callback back for seconds.
    setTimeout(next, 0, rest);
  };
  ahead = mine;
  // One press may play many days of a stay, which would hold up a tap on anything else.
  if (!groupInView(campaign).stay) setTimeout(() => ahead === mine && next(offered()), AFTER_PAINT_MS);
  return () => {
    if (ahead === mine) ahead = null;
  };
}
