import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { decodePicture, keepPicture, pictureOf } from '../../../app/pictures';
import { campaign } from '../../../app/session';
import { newId } from '../../../device/ids';
import { checkPictureSize } from '../../../formats/pictureSize';
import { type Fit, onMap } from '../../../model/map/alignment';
import { cornerOf, hexNumbered, hexUnder, type Point } from '../../../model/map/hex';
import { groupsAsText } from '../../../model/map/hexGroups';
import type { HexMap } from '../../../model/map/map';
import { MOST_PICTURE_BYTES } from '../../../model/map/pictureFile';
import type { Rule } from '../../../rules/play/decide';
import { editMap } from '../../../rules/travel/map/maps';
import { layPicture, likelyShift, underGrid } from '../../../rules/travel/map/realign';
import { actBy, undoable } from '../../kit/act';
import { ignoringDoubleTap } from '../../kit/doubleTap';
import { Primary } from '../../kit/Primary';
import { closeSheet, openSheet } from '../../kit/sheets';
import { toast } from '../../kit/toast';
import { GridFitter } from './GridFitter';
import { GroupNames } from './GroupNames';
import { NumberedPicture } from './NumberedPicture';
import { type Asking, useNumbering } from './PrintedNumber';
import { namedLand, useFitting } from './useFitting';

function Save({ label, rule, before }: { label: string; rule: Rule; before?: () => Promise<unknown> }): JSX.Element {
  const save = async (): Promise<void> => {
    await before?.();
    if (!(await actBy(rule))) return;
    closeSheet();
    undoable('Saved. Keys, fog and the party are in the same hexes.');
  };
  return (
    <Primary
      inSheet
      onClick={() => ignoringDoubleTap(save, true).catch((error: Error) => toast(`Not saved: ${error.message}`))}
    >
      {label}
    </Primary>
  );
}

function Renumber({ map, fit, picture }: { map: HexMap; fit: Fit; picture: ImageBitmap }): JSX.Element {
  const numbering = useNumbering(picture);
  return (
    <>
      <p class="notice">Tap a hex, and type the number that is printed in it.</p>
      <NumberedPicture picture={picture} asking={numbering(fit)} />
      <Save
        label="Keep these numbers"
        rule={(draft) =>
          editMap(draft, map.id, {
            grid: numbering(fit).fit.grid,
            ...(map.picture && numbering(fit).printed && { picture: { ...map.picture, numbered: true } }),
          })
        }
      />
    </>
  );
}

/** Without a file, the picture is the one that the map has. */
function Realign({ map, picture, file }: { map: HexMap; picture: ImageBitmap; file?: File }): JSX.Element {
  const fitting = useFitting(picture);
  const id = useMemo(() => (!file && map.picture?.id) || newId(6), []);
  const pinned = useSignal<{ at: Point; hex: number } | null>(null);
  const found = fitting.fit.value;
  const fit = found?.grid.pointy === map.grid.pointy ? found : null;
  const shiftOf = (fresh: Fit): number =>
    pinned.value
      ? pinned.value.hex - hexUnder(map.grid.pointy, onMap(fresh.box, picture, pinned.value.at))
      : likelyShift(fresh, file ? null : map.picture, cornerOf(map.grid));
  const shownShift = fit ? shiftOf(fit) : 0;
  const asking: Asking | null = fit && {
    fit: underGrid(map.grid, fit, shownShift),
    hint: 'If the print differs, type what it says. The picture moves to match.',
    onNumber: (at, typed) => {
      const hex = hexNumbered(map.grid, typed);
      if (hex === null) return `${map.name} has no hex ${typed}.`;
      pinned.value = { at, hex };
      return null;
    },
  };
  const lay: Rule = (draft) => {
    if (!fit) return draft.reject('The picture has no grid yet.');
    const shift = shiftOf(fit);
    const { grid, box } = underGrid(map.grid, fit, shift);
    const groups = groupsAsText(
      grid,
      fitting.groups.value.map((hexes) => hexes.map((hex) => hex + shift)),
    );
    const land = new Map([...namedLand(fitting)].map(([hex, terrain]) => [hex + shift, terrain]));
    const { knownTo = 'gm', numbered = false } = map.picture ?? {};
    // Another picture may bear other labels.
    const use = { numbered, knownTo: id === map.picture?.id ? knownTo : 'gm' } as const;
    return layPicture(draft, map.id, grid, { id, ...box, groups, ...use }, land);
  };
  return (
    <>
      <GridFitter fitting={fitting} asking={asking} />
      {found && !fit && (
        <p class="fault" role="alert">
          These hexes have {found.grid.pointy ? 'pointy' : 'flat'} tops, unlike the map's. Import the picture as a new
          map.
        </p>
      )}
      {fit && (
        <>
          <GroupNames fitting={fitting} campaign={campaign.value} hint="Only hexes with no terrain are painted." />
          <Save
            label="Use this picture and grid"
            rule={lay}
            before={() => Promise.all([file && keepPicture(id, file), fitting.grouped()])}
          />
        </>
      )}
    </>
  );
}

async function storedPicture({ picture }: HexMap): Promise<ImageBitmap> {
  const stored = picture && (await pictureOf(picture.id));
  if (!stored) throw new Error("This map's picture is not on this phone.");
  return stored;
}

export async function renumber(map: HexMap): Promise<void> {
  const picture = await storedPicture(map);
  if (map.picture)
    openSheet('Printed numbers', <Renumber map={map} fit={{ grid: map.grid, box: map.picture }} picture={picture} />);
}

export async function realign(map: HexMap): Promise<void> {
  openSheet('Realign', <Realign map={map} picture={await storedPicture(map)} />);
}

export async function replacePicture(map: HexMap, file: File): Promise<void> {
  // A larger file is refused when it is decoded, and need not be read for that.
  checkPictureSize(new Uint8Array(await file.slice(0, MOST_PICTURE_BYTES).arrayBuffer()));
  openSheet('New picture', <Realign map={map} picture={await decodePicture(file)} file={file} />);
}
