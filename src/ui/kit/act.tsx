import type { JSX } from 'preact';
import { dispatch, dispatchRule, type Intent, opened, turnedToTable, undo } from '../../app/session';
import type { Command, Force } from '../../rules/engine/commands';
import type { Refusal, Rule } from '../../rules/play/decide';
import { dayLink } from '../player/following';
import { ignoringDoubleTap } from './doubleTap';
import { RuleNotes } from './lazyRules';
import { Primary } from './Primary';
import { closeSheet, openSheet, sheet, visit } from './sheets';
import { toast } from './toast';

function Objections({ refusal, anyway }: { refusal: Refusal; anyway: (force: Force) => void }): JSX.Element {
  const instead = refusal.objections.find((objection) => objection.instead)?.instead;
  const force = refusal.objections[0].level === 'rule' ? 'rule' : 'warning';
  return (
    <>
      {refusal.objections.map(({ reason }) => (
        <p key={reason} class="lead">
          {reason}
        </p>
      ))}
      <RuleNotes ids={refusal.objections.flatMap(({ rule }) => rule ?? [])} folded />
      {instead && (
        <button type="button" class="button" onClick={() => play(instead.command)}>
          {instead.label}
        </button>
      )}
      <div class="pair">
        <button type="button" class="button" onClick={closeSheet}>
          Not now
        </button>
        <Primary inSheet onClick={() => anyway(force)}>
          Do it anyway
        </Primary>
      </div>
    </>
  );
}

/** A rule's refusal is shown with "Do it anyway", and any other as a message. True when there was none. */
function showRefusal(refusal: Refusal | null, anyway?: (force: Force) => void): boolean {
  if (!refusal) return true;
  const [{ level, reason }] = refusal.objections;
  if (level === 'input' || !anyway) toast(reason);
  else
    openSheet(
      level === 'rule' ? 'The rules say no' : 'Before you go',
      <Objections refusal={refusal} anyway={anyway} />,
    );
  return false;
}

/** Sends a command. True once saved. */
export async function act(intent: Intent): Promise<boolean> {
  return showRefusal(
    await dispatch(intent),
    typeof intent === 'function' ? undefined : (force) => play({ ...intent, force }),
  );
}

/** `act` for a `Rule` function in place of a command. `then` follows the saving, even after "Do it anyway". */
export async function actBy(rule: Rule, then?: () => void, force?: Force): Promise<boolean> {
  const saved = showRefusal(await dispatchRule(rule, force), (more) => {
    closeSheet();
    void actBy(rule, then, more);
  });
  if (saved) then?.();
  return saved;
}

/** `act` for whatever moves the day on. The sheet that it was chosen in closes. */
export function play(command: Command): void {
  const send = (): Promise<boolean> => {
    closeSheet();
    return act(command);
  };
  // A sheet closes at the first tap, so it needs no guard against a double tap.
  void ignoringDoubleTap(send, sheet.value !== null);
}

/** `play` from anywhere, for what carries on in the wizard. */
export function playToday(command: Command): void {
  play(command);
  visit(dayLink());
}

/** `act` for a field: resolves to the message to show beside it, or null once saved. */
export async function edit(intent: Intent): Promise<string | null> {
  return (await dispatch(intent))?.objections[0].reason ?? null;
}

export async function editBy(rule: Rule): Promise<string | null> {
  return (await dispatchRule(rule))?.objections[0].reason ?? null;
}

/** Says what has just been saved, with Undo at hand. */
export function undoable(done: string): void {
  const head = opened.value?.head;
  toast(done, {
    label: 'Undo',
    run: () => void undo(),
    stale: () => opened.value?.head !== head || turnedToTable.value !== '',
  });
}

/** `act` for a removal: no question first, but Undo afterwards. */
export async function actUndoably(command: Command, done: string): Promise<boolean> {
  const saved = await act(command);
  if (saved) undoable(done);
  return saved;
}

/** For a sheet that was closed with changes in it. True once saved. */
export async function saveOnClose(save: () => Promise<boolean>, done = 'Saved.'): Promise<boolean> {
  const head = opened.value?.head;
  const saved = await save();
  if (saved && opened.value?.head !== head) undoable(done);
  return saved;
}
