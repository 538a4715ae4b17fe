import { useSignal } from '@preact/signals';
import { Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { campaign } from '../../app/session';
import { inOrder } from '../../model/campaign';
import { type Hex, hexNumber } from '../../model/map/hex';
import { FEATURE_KINDS, type Feature, FeatureSchema, type HexKey, isGms, MOST_FEATURES } from '../../model/map/hexKey';
import type { HexMap } from '../../model/map/map';
import { layersOf } from '../../model/map/mapLayers';
import { DANGERS } from '../../model/settings';
import { LIMITS, text } from '../../model/values';
import { capital } from '../../model/words';
import { paint, setFog, writeKeys } from '../../rules/travel/map/painting';
import { FOGS, type FogLevel, fogLevel } from '../../rules/world/fog';
import { Add } from '../kit/Add';
import { Chips, Select } from '../kit/choices';
import { TextField } from '../kit/fields';
import { GmOnly } from '../kit/GmOnly';
import { Section } from '../kit/Screen';
import { setter } from '../kit/setter';
import { openSheet } from '../kit/sheets';
import { PlaceTelling } from '../place/PlaceTelling';
import { redraw } from './changing';

export const FOG_CHOICES = (Object.keys(FOGS) as FogLevel[]).map((level) => [level, capital(level)] as const);

const SIGHT_CHOICES = [
  ['landmark', 'Landmark'],
  ['plain', 'On entering'],
  ['hidden', 'Hidden'],
] as const;

const MARKED = [
  ['closed', 'Closed to boats'],
  ['portage', 'Portage'],
  ['impassable', 'Impassable'],
] as const;

const BLANK: Feature = { name: '', kind: 'other', sight: 'plain', knownTo: 'onSight' };

function FeatureFields({
  feature,
  onChange,
}: {
  feature: Feature;
  onChange: (set: Partial<Feature> | null) => unknown;
}): JSX.Element {
  return (
    <div class="card stack tight">
      <div class="with-icon">
        <TextField
          bare
          label="Feature"
          placeholder="What is there?"
          value={feature.name}
          schema={FeatureSchema.entries.name}
          onCommit={(name) => onChange({ name })}
        />
        <button
          type="button"
          class="icon"
          aria-label={`Remove ${feature.name || 'the feature'}`}
          onClick={() => onChange(null)}
        >
          <Trash2 size={20} />
        </button>
      </div>
      <div class="pair">
        <Select
          label="Symbol"
          options={FEATURE_KINDS.map((kind) => [kind, capital(kind)] as const)}
          value={feature.kind}
          onPick={(kind) => onChange({ kind })}
        />
        <Select
          label="Seen"
          options={SIGHT_CHOICES}
          value={feature.sight}
          onPick={(sight) =>
            onChange({ sight, ...(sight === 'hidden' ? { knownTo: 'gm' } : !feature.name && { knownTo: 'onSight' }) })
          }
        />
      </div>
      {isGms(feature) && (
        <small>
          <GmOnly />
        </small>
      )}
    </div>
  );
}

function HexSheet({ map, hex }: { map: HexMap; hex: Hex }): JSX.Element {
  const { terrains, encounterTables } = campaign.value;
  const { key, land, fog } = layersOf(campaign.value, map);
  const written = key(hex) ?? {};
  const { features = [] } = written;
  /** A feature that has no name yet, and so is not saved. */
  const fresh = useSignal<Feature | null>(null);
  const write = (set: HexKey): Promise<boolean> =>
    redraw(map, (draft, layers) => writeKeys(draft, layers, [[hex, set]]));
  const change = (index: number, set: Partial<Feature> | null): unknown => {
    const feature = set && { ...(features[index] ?? fresh.value ?? BLANK), ...set };
    if (index === features.length) fresh.value = feature?.name ? null : feature;
    if (index === features.length && !feature?.name) return null;
    return redraw(map, (draft, layers) => {
      const now = layers.key(hex)?.features ?? [];
      const changed = set && feature ? [{ ...feature, ...now[index], ...set }] : [];
      return writeKeys(draft, layers, [
        [hex, { features: [...now.slice(0, index), ...changed, ...now.slice(index + 1)] }],
      ]);
    });
  };
  return (
    <>
      <div class="pair">
        <TextField
          label="Name"
          hint={written.name && isGms(written) ? <GmOnly /> : 'The players learn it on arrival.'}
          value={written.name ?? ''}
          schema={text(LIMITS.name)}
          onCommit={(name) => write({ name })}
        />
        <Select
          label="Terrain"
          options={[[null, 'Unpainted'], ...inOrder(terrains).map(({ id, name }) => [id, name] as const)]}
          value={land(hex) ?? null}
          onPick={(terrain) => redraw(map, (draft, layers) => paint(draft, layers, [hex], terrain))}
        />
      </div>
      <TextField
        label="To read aloud"
        lines={3}
        value={written.text ?? ''}
        schema={text(LIMITS.notes)}
        onCommit={(aloud) => write({ text: aloud })}
      />
      <Section
        title="Features"
        aside={features.length < MOST_FEATURES && <Add what="a feature" onClick={() => setter(fresh)(BLANK)} />}
      >
        {[...features, ...(fresh.value ? [fresh.value] : [])].map((feature, index) => (
          <FeatureFields key={index} feature={feature} onChange={(set) => change(index, set)} />
        ))}
        <small>
          The players read what you add: a landmark from the next hex. A hidden location is found by exploring or
          searching.
        </small>
      </Section>
      <TextField
        label="GM's notes"
        hint={<GmOnly />}
        lines={3}
        value={written.notes ?? ''}
        schema={text(LIMITS.notes)}
        onCommit={(notes) => write({ notes })}
      />
      <div class="pair">
        <Select
          label="Danger"
          options={[[undefined, 'The usual'], ...DANGERS.map((danger) => [danger, capital(danger)] as const)]}
          value={written.danger}
          onPick={(danger) => write({ danger })}
        />
        <Select
          label="Encounter table"
          options={[[undefined, 'The usual'], ...inOrder(encounterTables).map(({ id, name }) => [id, name] as const)]}
          value={written.table}
          onPick={(table) => write({ table })}
        />
      </div>
      <Chips
        label="Marked as"
        options={MARKED}
        value={(flag) => written[flag] === true}
        onPick={(flag) => write({ [flag]: !written[flag] })}
      />
      <PlaceTelling place={{ map: map.id, hex }} />
      <Chips
        label="To the players it is"
        options={FOG_CHOICES}
        value={fogLevel(fog(hex))}
        onPick={(level) => redraw(map, (draft, layers) => setFog(draft, layers, [hex], level))}
      />
    </>
  );
}

export function openHex(map: HexMap, hex: Hex): void {
  openSheet(`Hex ${hexNumber(map.grid, hex)}`, <HexSheet map={map} hex={hex} />);
}
