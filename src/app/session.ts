import { batch, computed, signal } from '@preact/signals';
import { type Campaign, groupOf, type Scene, sceneInView } from '../model/campaign';
import type { Command, Force } from '../rules/engine/commands';
import { seededDice } from '../rules/engine/dice';
import { rulesOf } from '../rules/engine/ruleset';
import { carryOut, type Refusal, type Rule } from '../rules/play/decide';
import { loadDayRules, loadEveryRuleset, loadRuleset } from '../rules/play/rulesets';
import { causeOf } from '../storage/failures';
import type { FirstRows } from '../storage/firstRows';
import { glimpseOf } from '../storage/glimpse';
import type { Opened } from '../storage/log';
import { type Outcome, outcomeOf } from './foresight';
import { lastOpened, opened, outdated, turnedToTable } from './opened';
import { prepare } from './slices';

export { lastOpened, opened, outdated, turnedToTable };

/** Why the last step was not saved. It stays until one is. */
export const unsaved = signal<string | null>(null);

/** Set while `opened` holds only what was read first. It is `lacking` once the screen has looked beyond that. */
export const glimpse = signal<'enough' | 'lacking' | null>(null);

// These are read only by screens that are shown while a campaign is open.
const stored = computed((): Campaign => (opened.value as Opened).campaign);
/** The scene of the group in view. It is the same object until the campaign changes. */
export const campaign = computed((): Scene => sceneInView(stored.value));
export const group = computed(() => groupOf(campaign.value));
export const rules = computed(() => rulesOf(campaign.value));

export const isPlayer = computed(() => campaign.value.about.role === 'player');

const OTHERS_AFTER_MS = 150;
const LONGEST_FRAME_MS = 1000;
const AFTER_FRAME_MS = 10;
const IDLE_AFTER_MS = 500;
const otherTabs = new BroadcastChannel('wayworn');
/** Fetched by the first `load`, which comes before any write. */
let log: typeof import('../storage/log');
let turn: Promise<unknown> = Promise.resolve();

/** One write at a time, each decided on the state that the last one left. */
function inTurn<T>(work: () => Promise<T>): Promise<T> {
  const result = turn.then(work);
  turn = result.catch(() => undefined);
  return result;
}

export function refusedFor(reason: string): Refusal {
  return { ok: false, objections: [{ level: 'input', reason }] };
}

async function load(key: string, damaged = false): Promise<boolean> {
  log ??= (await Promise.all([import('../storage/log'), glimpse.value && loadRuleset(stored.value.about.ruleset)]))[0];
  const found = await log.open(key, damaged, loadEveryRuleset);
  if (found) {
    await loadRuleset(found.campaign.about.ruleset);
    if (key !== opened.value?.key) unsaved.value = null;
    batch(() => {
      opened.value = found;
      glimpse.value = null;
    });
    lastOpened.value = key;
  }
  return found !== null;
}

/** A hidden tab is never painted. */
function painted(): Promise<unknown> {
  return new Promise((done) => {
    requestAnimationFrame(() => setTimeout(done, AFTER_FRAME_MS));
    setTimeout(done, document.hidden ? 0 : LONGEST_FRAME_MS);
  });
}

async function showGlimpse(rows: FirstRows): Promise<void> {
  let judging = true;
  // This is called during a render. Once the screen is up, it is left there for the rest to put right.
  const missed = (): void =>
    queueMicrotask(() => {
      if (judging) glimpse.value = 'lacking';
    });
  const seen = glimpseOf(rows, missed);
  if (!seen) return;
  await loadDayRules(seen.campaign.about.ruleset);
  batch(() => {
    glimpse.value = 'enough';
    opened.value = seen;
  });
  requestAnimationFrame(() => {
    judging = false;
  });
  await painted();
  judging = false;
}

/**
 * False when this phone has no such campaign. Given its first rows, it shows those before it reads the whole, and a tap
 * that comes in between waits its turn.
 */
export function openCampaign(key: string, first?: Promise<FirstRows | null> | null): Promise<boolean> {
  return inTurn(async () => {
    try {
      const rows = await first;
      if (rows) await showGlimpse(rows);
      return await load(key);
    } finally {
      // Nothing may be written or exported from part of a campaign.
      if (glimpse.value)
        batch(() => {
          opened.value = null;
          glimpse.value = null;
        });
    }
  });
}

/** Catches up with what was stored by other means, if that campaign is the open one. */
export function reopen(key: string): Promise<void> {
  return inTurn(async () => {
    // If this fails, so will the next write, which says why.
    if (key === opened.value?.key) opened.value = (await log.open(key).catch(() => null)) ?? opened.value;
  });
}

/** Why a write failed. If the campaign was not as the screen showed it, the screen is put right. */
async function recover(key: string, error: unknown): Promise<string> {
  const damaged = error instanceof log.DamageError;
  let cause = error;
  if (damaged || error instanceof log.StaleError) {
    try {
      if (await load(key, damaged))
        return `${damaged ? 'that step was damaged' : 'the campaign changed in another tab'}. This is how it stands now.`;
      cause = new Error('This campaign has been deleted from this phone.');
    } catch (failure) {
      cause = failure;
    }
  }
  if (cause instanceof log.NewerError) outdated.value = true;
  unsaved.value = causeOf(cause);
  return unsaved.value;
}

/** Safari has no idle callback, and Chromium's may never come unless it is given a limit. */
function whenIdle(work: () => void): void {
  const options = { timeout: IDLE_AFTER_MS };
  setTimeout(() => ('requestIdleCallback' in window ? requestIdleCallback(work, options) : work()), IDLE_AFTER_MS);
}

/** If play has gone on or the write fails, a later step leaves it due again. */
function checkpointWhenIdle(at: Opened): void {
  whenIdle(() => void inTurn(async () => opened.value === at && log.keepCheckpoint(at)).catch(() => undefined));
}

/** The screen changes only after the write has committed. */
export function save(write: (from: Opened) => Promise<Opened | Refusal>): Promise<Refusal | null> {
  return inTurn(async () => {
    const from = opened.value;
    if (!from) return refusedFor('No campaign is open.');
    try {
      const result = await write(from);
      if ('ok' in result) return result;
      if (result !== from) unsaved.value = null;
      opened.value = result;
      if (log.isCheckpointDue(result)) checkpointWhenIdle(result);
      // Telling other tabs is slow, so it waits until this one has drawn. A write of theirs before then is refused.
      setTimeout(() => otherTabs.postMessage(from.key), OTHERS_AFTER_MS);
      return null;
    } catch (error) {
      return refusedFor(`Not saved: ${await recover(from.key, error)}`);
    }
  });
}

/** A command, or a way to make one from the campaign as it stands when its turn comes. */
export type Intent = Command | ((campaign: Scene) => Command);

function record(decided: (campaign: Campaign) => Outcome): Promise<Refusal | null> {
  return save(async (from) => {
    const outcome = decided(from.campaign);
    if (!outcome.ok) return outcome;
    return log.append(from, outcome.label, outcome.facts, (next) => prepare(next.campaign), outcome.after);
  });
}

/** The way that a campaign changes. Resolves to null once it is saved. */
export function dispatch(intent: Intent): Promise<Refusal | null> {
  return record((now) => outcomeOf(now, typeof intent === 'function' ? intent(sceneInView(now)) : intent));
}

export function dispatchRule(rule: Rule, force?: Force): Promise<Refusal | null> {
  return record((now) => carryOut(sceneInView(now), seededDice(now.about.seed), rule, force));
}

export function undo(): Promise<Refusal | null> {
  return save((from) => log.undo(from));
}

export function redo(): Promise<Refusal | null> {
  return save((from) => log.redo(from));
}

otherTabs.addEventListener('message', ({ data: key }) => reopen(key));
