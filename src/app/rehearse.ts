import { type Campaign, groupOf, sceneInView } from '../model/campaign';
import { apply } from '../model/log/apply';
import { primaryStep } from '../rules/day/together';
import { seededDice } from '../rules/engine/dice';
import { decide } from '../rules/play/decide';
import { opened } from './opened';
import { prepare } from './slices';

const STEPS = 8;
const FIRST_AFTER_MS = 300;
const GAP_MS = 60;

let left = STEPS;

/** The campaign after its primary step. A stay is left out, since one press may play many days of it. */
function afterPress(campaign: Campaign): Campaign | null {
  const scene = sceneInView(campaign);
  if (groupOf(scene).stay) return null;
  try {
    const decision = decide(scene, primaryStep(scene).command, seededDice('rehearsal'));
    return decision.ok ? apply(campaign, decision.facts) : null;
  } catch {
    // Nobody asked for this step. A real one that fails says why.
    return null;
  }
}

/**
 * Code is slow the first time that it runs, so a few steps are played and thrown away while the GM reads the screen.
 * A touch or a key ends that, and so does the function returned. `fetchMore` is called as it begins.
 */
export function rehearse(fetchMore: () => void): () => void {
  const step = (campaign: Campaign | null): void => {
    const after = campaign && left-- > 0 && afterPress(campaign);
    if (!after) return;
    prepare(after);
    timer = setTimeout(step, GAP_MS, after);
  };
  let timer = setTimeout(() => {
    fetchMore();
    step(opened.value?.campaign ?? null);
  }, FIRST_AFTER_MS);
  const listening = new AbortController();
  const stop = (): void => {
    clearTimeout(timer);
    listening.abort();
  };
  for (const type of ['pointerdown', 'keydown']) addEventListener(type, stop, { signal: listening.signal });
  return stop;
}
