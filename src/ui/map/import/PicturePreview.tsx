import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { decodePicture, keepPicture } from '../../../app/pictures';
import { newId } from '../../../device/ids';
import { aligned, type Span } from '../../../model/alignment';
import { faultInSize, type Point } from '../../../model/hex';
import { blankMapData } from '../../../model/mapData';
import { NameSchema, whole } from '../../../model/values';
import { count } from '../../../model/words';
import { addMap } from '../../../rules/map/maps';
import { Destination } from '../../import/Destination';
import type { Source } from '../../import/kinds';
import { Chips } from '../../kit/choices';
import { NumberField, TextField } from '../../kit/fields';
import { setter } from '../../kit/setter';
import { Camera } from '../canvas/camera';
import { hexesWithin, ink, type Pen, traceHex, wash } from '../canvas/scene';
import { Viewport } from '../canvas/Viewport';
import { showMap } from '../changing';
import { TOPS } from '../NewMap';
import { guessSpan } from './gridFinder';
import { nameFrom } from './MapPreview';

/** It has to stand out on any picture, in either theme. */
const GUIDE = '#e0124b';
const MOST_DRAWN = 6000;
const NEAREST_TAPS = 6;

const ASKS = [
  'Tap the centre of one hex. Pinch to zoom in first.',
  'Now tap the centre of another. The farther away, the better the fit.',
  'Check that the grid lies on the hexes. Another tap moves the nearer mark.',
];

function PicturePreview({ file, picture }: { file: File; picture: ImageBitmap }): JSX.Element {
  const { width, height } = picture;
  const camera = useMemo(() => new Camera({ x: 0, y: 0, width, height }), []);
  const [marks, span, name] = [useSignal<Point[]>([]), useSignal<Span | null>(null), useSignal(nameFrom(file))];
  const id = useMemo(() => newId(6), []);
  const laid = span.value && aligned(span.value, width, height);
  const fault = laid && faultInSize(laid.grid.cols, laid.grid.rows);

  const mark = (at: Point): void => {
    if (at[0] < 0 || at[1] < 0 || at[0] > width || at[1] > height) return;
    const away = ([x, y]: Point): number => Math.hypot(x - at[0], y - at[1]);
    const [kept] = [...marks.value].sort((a, b) => away(b) - away(a));
    marks.value = kept && away(kept) > NEAREST_TAPS ? [kept, at] : [at];
    span.value = kept && marks.value.length === 2 ? guessSpan(picture, kept, at) : null;
  };
  const draw = (pen: Pen, density: number): void => {
    const unit = camera.scale * density;
    pen.setTransform(unit, 0, 0, unit, -camera.x * unit, -camera.y * unit);
    pen.drawImage(picture, 0, 0);
    for (const [x, y] of marks.value) {
      pen.beginPath();
      pen.arc(x, y, 5 / camera.scale, 0, 2 * Math.PI);
      wash(pen, GUIDE);
      ink(pen, 'white', 2 / camera.scale);
    }
    if (!laid || fault) return;
    const [sx, sy] = [width / laid.box.width, height / laid.box.height];
    const view = {
      x: camera.x / sx + laid.box.x,
      y: camera.y / sy + laid.box.y,
      width: camera.width / camera.scale / sx,
      height: camera.height / camera.scale / sy,
    };
    pen.transform(sx, 0, 0, sy, -laid.box.x * sx, -laid.box.y * sy);
    pen.beginPath();
    for (const { x, y } of hexesWithin(laid.grid, view, 1).slice(0, MOST_DRAWN)) traceHex(pen, laid.grid.pointy, x, y);
    ink(pen, GUIDE, 1 / camera.scale / sx, 0.85);
  };
  const adjust = (set: Partial<Span>): void => setter(span)(span.value && { ...span.value, ...set });
  const keep = async (): Promise<void> => {
    await keepPicture(id, file);
    showMap(id);
  };

  const fields = span.value && (
    <>
      <div class="pair">
        <NumberField
          label="Hexes from mark to mark"
          value={span.value.apart}
          schema={whole('The hexes', 1, 500)}
          onCommit={(apart) => adjust({ apart })}
        />
        <TextField label="The map's name" value={name.value} schema={NameSchema} onCommit={setter(name)} />
      </div>
      <Chips bare label="Hexes" options={TOPS} value={span.value.pointy} onPick={(pointy) => adjust({ pointy })} />
    </>
  );
  return (
    <>
      <p class="notice" aria-live="polite">
        {fault ?? ASKS[marks.value.length]}
      </p>
      <div class="preview">
        <Viewport
          label="The picture. Arrow keys pan, plus and minus zoom, Enter marks the middle of the view."
          camera={camera}
          draw={draw}
          home={() => camera.fit(camera.bounds)}
          homeLabel="Show the whole picture"
          onTap={mark}
          onEnter={() => mark(camera.pointAt(camera.middle))}
        />
      </div>
      {laid && !fault ? (
        <Destination
          label="Import the map"
          to={['map']}
          before={keep}
          rule={(draft) => addMap(draft, id, blankMapData(name.value, laid.grid), { picture: { id, ...laid.box } })}
        >
          {fields}
          <p>
            <b>{count(laid.grid.cols * laid.grid.rows, 'hex', 'hexes')}</b>, {laid.grid.cols} by {laid.grid.rows}. Each
            asks its terrain when the party first enters it.
          </p>
        </Destination>
      ) : (
        fields
      )}
    </>
  );
}

export async function previewPicture({ file }: Source): Promise<JSX.Element> {
  return <PicturePreview file={file} picture={await decodePicture(file)} />;
}
