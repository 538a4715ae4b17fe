import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Point } from '../../../model/map/hex';
import { setter } from '../../kit/setter';
import { hexAtPixel, PictureCanvas } from './PictureCanvas';
import { type Asking, PrintedNumber } from './PrintedNumber';

interface Props {
  picture: ImageBitmap;
  asking: Asking | null;
  /** While the grid is being marked by taps, they go to that. */
  marking?: { marks: readonly Point[]; onTap: (at: Point) => void };
}

/** A picture under its grid, and the number of the hex that was tapped. */
export function NumberedPicture({ picture, asking, marking }: Props): JSX.Element {
  const tapped = useSignal<Point | null>(null);
  const at = marking ? null : tapped.value;
  const hex = asking && hexAtPixel(asking.fit, picture, at);
  return (
    <>
      <PictureCanvas picture={picture} fit={asking?.fit ?? null} chosen={hex} onTap={setter(tapped)} {...marking} />
      {asking && at && hex !== null && (
        <PrintedNumber
          key={String(at)}
          grid={asking.fit.grid}
          hex={hex}
          hint={asking.hint}
          onCommit={(typed) => asking.onNumber(at, typed)}
        />
      )}
    </>
  );
}
