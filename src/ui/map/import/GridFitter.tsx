import type { JSX } from 'preact';
import type { Fit, Size, Span } from '../../../model/map/alignment';
import { whole } from '../../../model/values';
import { count } from '../../../model/words';
import { Chips } from '../../kit/choices';
import { NumberField } from '../../kit/fields';
import { setter } from '../../kit/setter';
import { TOPS } from '../hexWords';
import { NumberedPicture } from './NumberedPicture';
import type { Asking } from './PrintedNumber';
import type { Fitting } from './useFitting';

const ASKS = [
  'Tap the centre of one hex. Pinch to zoom in first.',
  'Now tap the centre of another. The farther away, the better the fit.',
  'Check that the grid lies on the hexes. Another tap moves the nearer mark.',
];

function described({ grid, box }: Fit, size: Size): string {
  const [across = 0, down = 0] = box.lean ?? [];
  const turn = Math.atan2(down / size.width - across / size.height, box.width / size.width + box.height / size.height);
  const degrees = Math.round(Math.abs((turn * 180) / Math.PI));
  const straightened = degrees > 0 ? `, straightened by ${degrees}°` : '';
  return `${count(grid.cols * grid.rows, 'hex', 'hexes')}, ${grid.cols} by ${grid.rows}, ${grid.pointy ? 'pointy' : 'flat'} tops${straightened}.`;
}

/** The picture, what was found on it, and the two taps for when that is wrong. */
export function GridFitter({ fitting, asking }: { fitting: Fitting; asking: Asking | null }): JSX.Element {
  const { picture, way, marks, span, fault, progress } = fitting;
  const marking = way.value === 'unsure' || way.value === 'tapped';
  const adjust = (set: Partial<Span>): void => fitting.laySpan(span.value && { ...span.value, ...set });
  const unsure = way.value === 'unsure' && marks.value.length === 0 ? 'No grid was found for sure. ' : '';
  return (
    <>
      <p class={marking || fault.value ? 'notice' : undefined} aria-live="polite">
        <span>
          {way.value === 'looking' && 'Looking for the grid…'}
          {asking && <b>{described(asking.fit, picture)} </b>}
          {fault.value ?? (marking ? unsure + ASKS[marks.value.length] : asking && 'Tap a hex to check its number.')}
        </span>
      </p>
      {way.value === 'looking' && <progress aria-label="Looking for the grid" value={progress.value} />}
      <NumberedPicture
        picture={picture}
        asking={asking}
        marking={marking ? { marks: marks.value, onTap: fitting.mark } : undefined}
      />
      {marking && span.value && (
        <>
          <NumberField
            label="Hexes from mark to mark"
            value={span.value.apart}
            schema={whole('The hexes', 1, 500)}
            onCommit={(apart) => adjust({ apart })}
          />
          <Chips bare label="Hexes" options={TOPS} value={span.value.pointy} onPick={(pointy) => adjust({ pointy })} />
        </>
      )}
      {marking && asking && (
        <button type="button" class="button" onClick={() => setter(way)('found')}>
          It fits: check the numbers
        </button>
      )}
      {!marking && (
        <button type="button" class="button" onClick={fitting.byTaps}>
          Align by two taps instead
        </button>
      )}
    </>
  );
}
