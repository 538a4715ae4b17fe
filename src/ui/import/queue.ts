import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Hex } from '../../model/hex';
import type { Id } from '../../model/values';

/** One preview: of a file, or of part of a workbook. */
export interface Step {
  /** Empty for pasted text. */
  name: string;
  /** A `ReadError` that it throws is shown instead. */
  preview: () => JSX.Element | Promise<JSX.Element>;
}

/** The step on the screen, and those that wait behind it. */
export const steps = signal<readonly Step[]>([]);
/** What has been imported of the files that were chosen together, each with the screen that shows it. */
export const imported = signal<readonly { name: string; to: string[] }[]>([]);

/** For each map, the hexes that the keys among them have written in. */
export const keyedTogether = new Map<Id, ReadonlySet<Hex>>();

export function beginSteps(all: readonly Step[]): void {
  keyedTogether.clear();
  steps.value = all;
  imported.value = [];
}

export function nextStep(): void {
  steps.value = steps.value.slice(1);
}
