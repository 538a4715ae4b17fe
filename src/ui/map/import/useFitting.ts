import { batch, type Signal, useSignal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { type Study, studyPicture } from '../../../app/studyPicture';
import { aligned, type Fit, type Span } from '../../../model/map/alignment';
import { faultInSize, type Hex, type Point } from '../../../model/map/hex';
import type { Id } from '../../../model/values';
import { toast } from '../../kit/toast';
import { guessSpan } from './guessSpan';

const NEAREST_TAPS = 6;

/** A grid on its way onto a picture: looked for first, and marked by two taps if that fails or the GM prefers. */
export interface Fitting {
  picture: ImageBitmap;
  way: Signal<'looking' | 'found' | 'unsure' | 'tapped'>;
  progress: Signal<number>;
  fit: Signal<Fit | null>;
  /** Why the grid as it stands cannot be a map. */
  fault: Signal<string | null>;
  marks: Signal<Point[]>;
  span: Signal<Span | null>;
  groups: Signal<Hex[][]>;
  /** The terrain that the GM has given each group, by its place in `groups`. */
  names: Signal<ReadonlyMap<number, Id | null>>;
  lay: (fit: Fit | null) => void;
  laySpan: (span: Span | null) => void;
  mark: (at: Point) => void;
  byTaps: () => void;
  /** Waits for the groups of the grid as it stands. */
  grouped: () => Promise<void>;
}

export function namedLand({ groups, names }: Fitting): Map<Hex, Id> {
  return new Map(
    groups.value.flatMap((hexes, n) => {
      const terrain = names.value.get(n);
      return terrain ? hexes.map((hex) => [hex, terrain] as const) : [];
    }),
  );
}

export function useFitting(picture: ImageBitmap): Fitting {
  const way: Fitting['way'] = useSignal('looking');
  const names: Fitting['names'] = useSignal(new Map());
  const [progress, fit, fault] = [useSignal(0), useSignal<Fit | null>(null), useSignal<string | null>(null)];
  const [marks, span, groups] = [useSignal<Point[]>([]), useSignal<Span | null>(null), useSignal<Hex[][]>([])];
  const running = useRef<{ study?: Study; done?: Promise<void> }>({}).current;

  const study = (given: Fit | null): void => {
    running.study = studyPicture(picture, given, (share) => {
      progress.value = share;
    });
    running.done = running.study.answer
      .catch((error: Error) => {
        toast(`The picture could not be studied: ${error.message}`);
        return { fit: given, groups: [] };
      })
      .then((answer) =>
        batch(() => {
          groups.value = answer.groups;
          if (!given) [fit.value, way.value] = [answer.fit, answer.fit ? 'found' : 'unsure'];
        }),
      );
  };
  const lay = (laid: Fit | null): void => {
    running.study?.cancel();
    running.done = undefined;
    fault.value = laid && faultInSize(laid.grid.cols, laid.grid.rows);
    [fit.value, groups.value, names.value] = [fault.value ? null : laid, [], new Map()];
    if (fit.value) study(fit.value);
  };
  const laySpan = (next: Span | null): void => {
    span.value = next;
    lay(next && aligned(next, picture.width, picture.height));
  };
  const mark = (at: Point): void => {
    if (at[0] < 0 || at[1] < 0 || at[0] > picture.width || at[1] > picture.height) return;
    const away = ([x, y]: Point): number => Math.hypot(x - at[0], y - at[1]);
    const [kept] = [...marks.value].sort((a, b) => away(b) - away(a));
    marks.value = kept && away(kept) > NEAREST_TAPS ? [kept, at] : [at];
    laySpan(kept && marks.value.length === 2 ? guessSpan(picture, kept, at) : null);
  };
  const byTaps = (): void => {
    [way.value, marks.value] = ['tapped', []];
    laySpan(null);
  };
  useLayoutEffect(() => {
    study(null);
    return () => running.study?.cancel();
  }, [picture]);
  const grouped = async (): Promise<void> => running.done;
  return { picture, way, progress, fit, fault, marks, span, groups, names, lay, laySpan, mark, byTaps, grouped };
}
