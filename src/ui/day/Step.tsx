import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { RuleId } from '../../model/journal';
import type { Command } from '../../rules/engine/commands';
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

export function Step({ title, note, rules, aside, children }: Props): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  // When the control that had the focus went with the last step, the focus comes here rather than to nowhere.
  useLayoutEffect(() => {
    if (document.activeElement?.matches('body, main') && !sheet.peek()) heading.current?.focus({ preventScroll: true });
    // Where the party fills half of the screen, as it does at large text, the step is brought up instead.
    const scroller = heading.current?.closest('.scroll');
    const top = heading.current?.parentElement?.offsetTop ?? 0;
    scroller?.scrollTo(0, top > 0.45 * scroller.clientHeight ? top : 0);
  }, [title]);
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
  return (
    <button type="button" class={look} aria-disabled={settling.value && !sheet.value} onClick={() => play(command)}>
      {children}
    </button>
  );
}

export function Opener({ open, children }: { open: () => void; children: ComponentChildren }): JSX.Element {
  return (
    <button type="button" class="button" onClick={() => open()}>
      {children}
    </button>
  );
}
