import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Fit, Size } from '../../../model/map/alignment';
import { type Grid, type Hex, hexNumber, type Point } from '../../../model/map/hex';
import { faultInHexNumber, type Numbered, numbered } from '../../../model/map/numbering';
import { text } from '../../../model/values';
import { TextField } from '../../kit/fields';
import { hexAtPixel } from './PictureCanvas';

/** What the GM does with the grid on a picture: taps a hex, and types its number. */
export interface Asking {
  /** The grid to show, as the numbers typed so far leave it. */
  fit: Fit;
  hint: string;
  /** Gives the fault in the number, if there is one. */
  onNumber: (at: Point, typed: string) => string | null;
}

function hintFor({ settled, dropped }: Numbered, given: number): string {
  if (dropped.length > 0)
    return `This does not fit with ${dropped[0]?.typed}, so that is forgotten. Check another hex.`;
  if (given === 0) return 'If the print differs, type what it says. The other hexes follow.';
  return settled
    ? 'Every hex is numbered to match.'
    : 'Now check a hex in the next column, a few rows away. If it differs, tap it and type its number too.';
}

/**
 * Numbers a grid after the print. Readings are kept by pixel, so they hold when the grid's edges move.
 * `printed` says that the GM has read a number off it.
 */
export function useNumbering(size: Size): (fit: Fit) => Asking & { printed: boolean } {
  const given = useSignal<{ at: Point; typed: string }[]>([]);
  return (fit) => {
    const readings = given.value.flatMap(({ at, typed }) => {
      const hex = hexAtPixel(fit, size, at);
      return hex === null ? [] : { hex, typed };
    });
    const result = numbered(fit.grid, readings);
    const onNumber = (at: Point, typed: string): string | null => {
      const fault = faultInHexNumber(typed);
      const replaced = [hexAtPixel(fit, size, at), ...result.dropped.map(({ hex }) => hex)];
      if (!fault)
        given.value = [
          ...given.value.filter((old) => !replaced.includes(hexAtPixel(fit, size, old.at))),
          { at, typed },
        ];
      return fault;
    };
    return {
      fit: { ...fit, grid: result.grid },
      hint: hintFor(result, readings.length),
      printed: readings.length > 0,
      onNumber,
    };
  };
}

interface Props {
  grid: Grid;
  hex: Hex;
  hint: string;
  onCommit: (typed: string) => string | null;
}

export function PrintedNumber({ grid, hex, ...field }: Props): JSX.Element {
  return <TextField label="This hex's printed number" value={hexNumber(grid, hex)} schema={text(16)} {...field} />;
}
