import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { link } from '../../app/route';
import { campaign } from '../../app/session';
import { newId } from '../../device/ids';
import { inOrder } from '../../model/campaign';
import { toggled } from '../../model/values';
import { capital } from '../../model/words';
import type { Offers } from '../../model/world/tables';
import { GROUNDS, type Terrain } from '../../model/world/tables';
import { offerWords } from '../../rules/sheets/land';
import { act, actUndoably } from '../kit/act';
import { Chips, Toggle } from '../kit/choices';
import { Glyph } from '../kit/Glyph';
import { GLYPHS } from '../kit/glyphs';
import { Primary } from '../kit/Primary';
import { Row } from '../kit/Row';
import { Screen, Section } from '../kit/Screen';
import { fieldSetter } from '../kit/setter';
import { openSheet } from '../kit/sheets';
import { choose, Editor, put } from './controls';
import { NameField } from './NameField';

function isGround({ id }: Terrain): boolean {
  return (GROUNDS as readonly string[]).includes(id);
}

export function TerrainGlyph({ terrain: { id, travelsAs } }: { terrain: Terrain }): JSX.Element {
  return <Glyph name={id in GLYPHS ? id : travelsAs} />;
}

const WATERS = [
  [null, 'None'],
  ['water', 'To drink'],
  ['fresh', 'Fresh: fills the skins'],
] as const;

function OfferFields({
  offers = [],
  onChange,
}: {
  offers?: Offers;
  onChange: (offers: Offers) => unknown;
}): JSX.Element {
  const water = offers.find((offer) => offer !== 'grazing') ?? null;
  return (
    <>
      <Chips
        label="Water"
        options={WATERS}
        value={water}
        onPick={(to) => onChange([...offers.filter((offer) => offer === 'grazing'), ...(to ? [to] : [])])}
      />
      <Toggle
        label="Grazing"
        hint="Feeds the animals on any day spent there"
        value={offers.includes('grazing')}
        onChange={() => onChange(toggled(offers, 'grazing'))}
      />
    </>
  );
}

function TerrainSheet({ terrain, fresh }: { terrain: Terrain; fresh?: boolean }): JSX.Element {
  const draft = useSignal(terrain);
  const remove = (): Promise<boolean> =>
    actUndoably({ type: 'remove', in: 'terrains', id: terrain.id }, `Deleted ${terrain.name}.`);
  return (
    <Editor onSave={() => act(put('terrains', draft.value))} onDelete={fresh || isGround(terrain) ? undefined : remove}>
      <NameField of={draft} first={fresh} />
      {isGround(terrain) ? (
        <small>Its travel time is under Your own numbers.</small>
      ) : (
        <Chips
          label="Travels as"
          hint="It takes that terrain's time, and its encounters until it has a table."
          options={GROUNDS.map((ground) => [ground, capital(ground)] as const)}
          value={draft.value.travelsAs}
          onPick={fieldSetter(draft, 'travelsAs')}
        />
      )}
      <OfferFields offers={draft.value.offers} onChange={fieldSetter(draft, 'offers')} />
    </Editor>
  );
}

export function Terrains(): JSX.Element {
  const terrains = inOrder(campaign.value.terrains);
  const others = terrains.filter((terrain) => !isGround(terrain));
  const add = (): void =>
    openSheet('New terrain', <TerrainSheet fresh terrain={{ id: newId(), order: 0, name: '', travelsAs: 'plains' }} />);
  const row = (terrain: Terrain): JSX.Element => (
    <Row
      key={terrain.id}
      icon={<TerrainGlyph terrain={terrain} />}
      title={terrain.name}
      hint={capital(offerWords(terrain.offers ?? []))}
      value={isGround(terrain) ? undefined : `as ${terrain.travelsAs}`}
      onClick={() => openSheet(terrain.name, <TerrainSheet terrain={terrain} />)}
    />
  );
  return (
    <Screen title="Terrains" back={link('settings')} primary={<Primary onClick={add}>Add a terrain</Primary>}>
      <Section title="In the rules">
        <div class="list">{terrains.filter(isGround).map(row)}</div>
      </Section>
      <Section title="Others" aside={<small>Each travels as one of those</small>}>
        {others.length > 0 ? (
          <div class="list">{others.map(row)}</div>
        ) : (
          <p class="empty">Add a moor, a salt flat or a glacier.</p>
        )}
      </Section>
      <Section title="Rivers" aside={<small>In any terrain</small>}>
        <OfferFields offers={campaign.value.settings.riverOffers} onChange={(riverOffers) => choose({ riverOffers })} />
      </Section>
    </Screen>
  );
}
