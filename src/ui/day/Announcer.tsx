import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { opened } from '../../app/session';
import { sheet } from '../kit/sheets';

/** A screen reader ignores what changed behind a sheet, so a closing one is given time to go. */
const SHEET_GONE_MS = 120;
const MOST_LINES = 8;

/** Tells a screen reader what the last tap did, and the step that it led to unless the focus has gone there. */
export function Announcer(): JSX.Element {
  const { today = [], head, redo } = opened.value ?? {};
  const said = useSignal({ head, text: '' });
  const step = useRef<string | null | undefined>(null);
  useEffect(() => {
    const timer = setTimeout(() => {
      const title = document.querySelector('.step h2');
      const name = title?.firstChild?.textContent;
      const next = name && name !== step.current && title !== document.activeElement ? [`Now: ${name}`] : [];
      step.current = name;
      if (head === said.value.head) return;
      // An undo has a message of its own, and so has an open sheet.
      const lines = redo ? [] : today.filter(({ n }) => n === head).map(({ text }) => text);
      said.value = { head, text: sheet.value ? '' : [...lines.slice(-MOST_LINES), ...next].join(' ') };
    }, SHEET_GONE_MS);
    return () => clearTimeout(timer);
  }, [head]);
  // A new element each time, so that the same words twice running are spoken twice.
  return (
    <p class="unseen" aria-live="polite">
      <span key={said.value.head}>{said.value.text}</span>
    </p>
  );
}
