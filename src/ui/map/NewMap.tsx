import { useSignal } from '@preact/signals';
import { Brush, Dices, FileUp, Image } from 'lucide-preact';
import type { JSX } from 'preact';
import { link } from '../../app/route';
import { campaign, group, rules } from '../../app/session';
import { newId } from '../../device/ids';
import { faultInSize, GridSchema, plainGrid } from '../../model/map/hex';
import { blankMapData } from '../../model/map/mapData';
import { LIMITS, NameSchema, text } from '../../model/values';
import { waiting } from '../../rules/engine/dues';
import { addMap, placeParty } from '../../rules/travel/map/maps';
import { actBy } from '../kit/act';
import { Chips } from '../kit/choices';
import { Form, NumberField, TextField } from '../kit/fields';
import { Primary } from '../kit/Primary';
import { Row } from '../kit/Row';
import { fieldSetter } from '../kit/setter';
import { openSheet, visit } from '../kit/sheets';
import { showMap } from './changing';
import { TOPS } from './hexWords';
import { SCALE_CHOICES } from './MapSettings';

function NewMap({ seeded }: { seeded: boolean }): JSX.Element {
  const form = useSignal({
    name: seeded ? '' : 'New map',
    seed: newId(6),
    cols: 30,
    rows: 24,
    pointy: false,
    scale: campaign.value.settings.scale,
  });
  const fault = faultInSize(form.value.cols, form.value.rows);
  const make = async (): Promise<void> => {
    const { name, seed, cols, rows, pointy, scale } = form.value;
    if (faultInSize(cols, rows)) return;
    const [id, grid] = [newId(4), { ...plainGrid(cols, rows), pointy }];
    const region = seeded
      ? (await import('../../rules/setup/generate')).generateRegion(seed, grid, name || undefined)
      : null;
    const made = await actBy((draft) => {
      const label = addMap(draft, id, region?.mapData ?? blankMapData(name, grid), { scale });
      // Being put on a map of another scale would change a march that is under way.
      const fits = scale === draft.scene.settings.scale || group.value.travelled === 0;
      const free = !group.value.at && !waiting(draft.scene) && fits;
      if (region && free) placeParty(draft, { map: id, hex: region.start });
      return label;
    });
    if (!made) return;
    showMap(id, !seeded);
    visit(link('map'));
  };
  const { name, seed, cols, rows, pointy, scale } = form.value;
  return (
    <Form onSubmit={make}>
      <div class="pair">
        <TextField
          label="Name"
          placeholder={seeded ? 'Made up for you' : undefined}
          value={name}
          schema={seeded ? text(LIMITS.name) : NameSchema}
          onCommit={fieldSetter(form, 'name')}
        />
        {seeded && (
          <TextField
            label="Code word"
            hint="The same word and size give the same region"
            value={seed}
            schema={text(LIMITS.name)}
            onCommit={fieldSetter(form, 'seed')}
          />
        )}
      </div>
      <div class="pair">
        <NumberField
          label="Columns"
          step={5}
          value={cols}
          schema={GridSchema.entries.cols}
          onCommit={fieldSetter(form, 'cols')}
        />
        <NumberField
          label="Rows"
          step={5}
          value={rows}
          schema={GridSchema.entries.rows}
          onCommit={fieldSetter(form, 'rows')}
        />
      </div>
      {fault && (
        <small class="fault" role="alert">
          {fault}
        </small>
      )}
      <Chips bare label="Hexes" options={TOPS} value={pointy} onPick={fieldSetter(form, 'pointy')} />
      {rules.value.settings.scales.length > 1 && (
        <Chips label="A hex is" options={SCALE_CHOICES} value={scale} onPick={fieldSetter(form, 'scale')} />
      )}
      <Primary inSheet>{seeded ? 'Make the region' : 'Start painting'}</Primary>
    </Form>
  );
}

export function WaysToAMap(): JSX.Element {
  return (
    <div class="list">
      <Row icon={<Image />} title="From a picture" hint="A scan, a photo or an exported image" to="#/import" />
      <Row
        icon={<FileUp />}
        title="From a file"
        hint="Text Mapper, Hexfriend, Worldographer or a hex key"
        to="#/import"
      />
      <Row
        icon={<Dices />}
        title="Generate one"
        hint="A whole region, made up for you"
        onClick={() => openSheet('Generate a region', <NewMap seeded />)}
      />
      <Row
        icon={<Brush />}
        title="Paint one"
        hint="Start from blank hexes"
        onClick={() => openSheet('A blank map', <NewMap seeded={false} />)}
      />
    </div>
  );
}
