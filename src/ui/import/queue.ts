import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Saved } from '../../app/destination';

/** One preview: of a file, or of part of a workbook. */
export interface Step {
  /** Empty for pasted text. */
  name: string;
  /** A `ReadError` that it throws is shown instead. */
  preview: () => JSX.Element | Promise<JSX.Element>;
  /** Its preview holds an alignment or typing, which choosing more files must not drop. */
  worked?: boolean;
  /** Said above the preview, of the file that it is part of. */
  notes?: string[];
}

/** The step on the screen, and those that wait behind it. */
export const steps = signal<readonly Step[]>([]);
/** What has been imported of the files that were chosen together, each with the screen that shows it and the step that it made. */
export const imported = signal<readonly { name: string; to: string[]; saved: Saved | null }[]>([]);

/** The sources of the keys among them, and the ids of their tables. None is an earlier edition of another. */
export const keyedTogether = new Set<string>();
export const tabledTogether = new Set<string>();

export function beginSteps(all: readonly Step[]): void {
  keyedTogether.clear();
  tabledTogether.clear();
  steps.value = all;
  imported.value = [];
}

/** Makes way for more files or pasted text. Work that is under way stays, and they will wait behind it. */
export function makeWay(): void {
  const underWay = steps.value[0]?.worked || steps.value.length > 1 || imported.value.length > 0;
  if (!underWay || steps.value.length === 0) beginSteps([]);
}

export function nextStep(): void {
  steps.value = steps.value.slice(1);
}
