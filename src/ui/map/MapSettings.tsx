import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { campaign, rules } from '../../app/session';
import { type Grid, GridSchema, hexIn, hexNumber } from '../../model/map/hex';
import type { HexMap } from '../../model/map/map';
import { type Id, NameSchema, ONE } from '../../model/values';
import { MilesSchema } from '../../model/world/ownNumbers';
import { MILES_A_HEX } from '../../rules/constants';
import { editMap, removeMap } from '../../rules/travel/map/maps';
import { type Resizing, resizeMap } from '../../rules/travel/map/resize';
import { actBy, editBy, undoable } from '../kit/act';
import { Chips, Toggle } from '../kit/choices';
import { FileButton } from '../kit/FileButton';
import { NumberField, TextField } from '../kit/fields';
import { setter } from '../kit/setter';
import { closeSheet } from '../kit/sheets';
import { toast } from '../kit/toast';
import { PictureChoices } from './PictureChoices';

export const SCALE_CHOICES = [
  ['regional', 'Regional'],
  ['world', 'World'],
] as const;

const EDGE_CHOICES = [
  [false, 'Right and bottom'],
  [true, 'Left and top'],
] as const;

export function MapSettings({ id }: { id: Id }): JSX.Element | null {
  const atStart = useSignal(false);
  const map = campaign.value.maps[id];
  if (!map) return null;
  const { grid, picture } = map;
  const change = (set: Partial<HexMap>): Promise<string | null> => editBy((draft) => editMap(draft, id, set));
  const regrid = (set: Partial<Grid>): Promise<string | null> => change({ grid: { ...grid, ...set } });
  const resize = (size: Resizing): Promise<boolean> =>
    actBy((draft) => resizeMap(draft, draft.scene.maps[id] ?? map, size));
  const number = (label: string, field: 'cols' | 'rows' | 'firstCol' | 'firstRow'): JSX.Element => (
    <NumberField
      label={label}
      value={grid[field]}
      schema={GridSchema.entries[field]}
      onCommit={(value) => {
        if (field !== 'cols' && field !== 'rows') return regrid({ [field]: value });
        return resize(
          atStart.value ? { [field === 'cols' ? 'left' : 'top']: value - grid[field] } : { [field]: value },
        );
      }}
    />
  );
  const withPicture = (use: (sheets: typeof import('./import/pictureSheets')) => Promise<void>): Promise<void> =>
    import('./import/pictureSheets').then(use).catch((error: Error) => toast(error.message));
  const remove = async (): Promise<void> => {
    if (!(await actBy((draft) => removeMap(draft, map)))) return;
    closeSheet();
    undoable(`Deleted ${map.name}.`);
  };
  return (
    <>
      <TextField label="Name" value={map.name} schema={NameSchema} onCommit={(name) => change({ name })} />
      {rules.value.settings.scales.length > 1 && (
        <Chips
          label="A hex is"
          options={SCALE_CHOICES}
          value={map.scale}
          onPick={(scale) => actBy((draft) => editMap(draft, id, { scale }))}
        />
      )}
      <NumberField
        decimal
        label="Miles a hex"
        hint="Travel times grow with it."
        value={
          map.miles ??
          ((map.scale === 'regional' && campaign.value.settings.numbers.miles) || MILES_A_HEX[map.scale] * ONE)
        }
        schema={MilesSchema}
        onCommit={(miles) => change({ miles })}
      />
      {map.picture && (
        <div class="pair">
          <button type="button" class="button" onClick={() => withPicture(({ renumber }) => renumber(map))}>
            Match the printed numbers
          </button>
          <button type="button" class="button" onClick={() => withPicture(({ realign }) => realign(map))}>
            Realign the picture
          </button>
        </div>
      )}
      {picture && <PictureChoices use={picture} onChange={(set) => change({ picture: { ...picture, ...set } })} />}
      <FileButton
        label={map.picture ? 'Choose a new picture' : 'Add a picture'}
        onFile={(file) => withPicture(({ replacePicture }) => replacePicture(map, file))}
      />
      <Chips
        label="Columns and rows come and go at the"
        options={EDGE_CHOICES}
        value={atStart.value}
        onPick={setter(atStart)}
      />
      <div class="pair">
        {number('Columns', 'cols')}
        {number('Rows', 'rows')}
        {number('First column', 'firstCol')}
        {number('First row', 'firstRow')}
      </div>
      <Toggle
        label="Row before column"
        hint={`The top left hex is ${hexNumber(grid, hexIn(grid, 0, 0))}.`}
        value={grid.rowFirst}
        onChange={(rowFirst) => regrid({ rowFirst })}
      />
      <Toggle
        label={`Shift the numbers of every other ${grid.pointy ? 'row' : 'column'}`}
        hint="For when half of them are one off."
        value={grid.numberedAs !== undefined}
        onChange={(on) => {
          const { numberedAs: _old, ...plain } = grid;
          return change({ grid: on ? { ...plain, numberedAs: grid.shifted === 'odd' ? 'even' : 'odd' } : plain });
        }}
      />
      <button type="button" class="button" onClick={remove}>
        Delete this map
      </button>
    </>
  );
}
