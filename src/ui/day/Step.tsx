import { computed } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { campaign } from '../../app/session';
import { slice } from '../../app/slices';
import { groupOf, placeTag } from '../../model/campaign';
import type { RuleId } from '../../model/journal/line';
import type { Command } from '../../rules/engine/commands';
import { waiting } from '../../rules/engine/dues';
import { play } from '../kit/act';
import { settling } from '../kit/doubleTap';
import { RuleNotes } from '../kit/lazyRules';
import { openSheet, sheet } from '../kit/sheets';

interface Props {
  title: string;
  note?: string;
  /** The rules that the title explains when tapped. */
  rules?: RuleId[];
  aside?: ComponentChildren;
  children: ComponentChildren;
}

const hexHere = slice((now) => groupOf(now).at?.hex);
let shownAt: string | undefined;

/** A new place comes first. Otherwise the step is brought up if it lies too low, as it does at large text. */
function bringUp(heading: HTMLElement): void {
  const scroller = heading.closest('.scroll');
  const top = heading.parentElement?.offsetTop ?? 0;
  const { at = '' } = placeTag(campaign.value);
  const lowest = waiting(campaign.value) ? 0.45 : at === shownAt ? 0.8 : Number.POSITIVE_INFINITY;
  shownAt = at;
  scroller?.scrollTo(0, top > lowest * scroller.clientHeight ? top : 0);
}

export function Step({ title, note, rules, aside, children }: Props): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  // When the control that had the focus went with the last step, the focus comes here rather than to nowhere.
  useLayoutEffect(() => {
    if (document.activeElement?.matches('body, main') && !sheet.peek()) heading.current?.focus({ preventScroll: true });
    // The parts of the screen are drawn one by one, so it is measured once they all have been.
    queueMicrotask(() => heading.current && bringUp(heading.current));
  }, [title, hexHere.value]);
  return (
    <section class="step stack tight">
      <div class="step-top">
        <h2 ref={heading} tabIndex={-1} data-anchor>
          {title} {note && <small>{note}</small>}
        </h2>
        {aside}
        {rules && (
          <button
            type="button"
            class="icon why"
            aria-label={`The rules for ${title}`}
            onClick={() => openSheet(title, <RuleNotes ids={rules} />)}
          >
            <span>?</span>
          </button>
        )}
      </div>
      {children}
    </section>
  );
}

const held = computed(() => settling.value && !sheet.value);

const commands = new WeakMap<Element, Command>();

/** What the choices on the screen would do, from the top down. */
export function choicesShown(): Command[] {
  return [...document.querySelectorAll('main button')].flatMap((button) => commands.get(button) ?? []);
}

/** A secondary button that moves the day on. */
export function Choice({
  command,
  children,
  class: look = 'button',
}: {
  command: Command;
  class?: string;
  children: ComponentChildren;
}): JSX.Element {
  const note = (button: Element | null): void => void (button && commands.set(button, command));
  return (
    <button ref={note} type="button" class={look} aria-disabled={held} onClick={() => play(command)}>
      {children}
    </button>
  );
}

interface OpenerProps {
  open: () => void;
  /** It shows a choice, and opens the others. */
  picks?: boolean;
  children: ComponentChildren;
}

export function Opener({ open, picks, children }: OpenerProps): JSX.Element {
  return (
    <button type="button" class={picks ? 'button picks' : 'button'} onClick={() => open()}>
      {children}
    </button>
  );
}
