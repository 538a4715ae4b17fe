import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { inOrder, type Scene } from '../../../model/campaign';
import type { Hex } from '../../../model/map/hex';
import type { HexMap } from '../../../model/map/map';
import type { MapData } from '../../../model/map/mapData';
import type { Id } from '../../../model/values';
import { count } from '../../../model/words';
import { Draft } from '../../../rules/engine/draft';
import { addMap } from '../../../rules/travel/map/maps';
import { Select } from '../../kit/choices';
import { Section } from '../../kit/Screen';
import { HexCanvas } from '../canvas/HexCanvas';
import { useScene } from '../useScene';

const MOST_ASKED = 40;

/** What the GM has said that unknown words mean. Null leaves their hexes unpainted. */
export type Meanings = ReadonlyMap<string, Id | null>;

export function withMeanings(land: MapData['land'], unknown: Map<string, Hex[]>, meanings: Meanings): MapData['land'] {
  const told = new Map(land);
  for (const [word, terrain] of meanings) {
    for (const hex of unknown.get(word) ?? []) {
      if (terrain) told.set(hex, terrain);
      else told.delete(hex);
    }
  }
  return told;
}

/** Draws a map as it would be in this campaign. */
export function MapDataPreview({ campaign, mapData }: { campaign: Scene; mapData: MapData }): JSX.Element {
  const trial = useMemo(() => {
    const draft = new Draft(campaign, null);
    addMap(draft, 'preview', mapData);
    return draft.scene;
  }, [campaign.terrains, mapData]);
  const scene = useScene(trial, trial.maps.preview as HexMap, 'gm');
  return (
    <div class="preview">
      <HexCanvas scene={scene} />
    </div>
  );
}

interface Props {
  campaign: Scene;
  unknown: Map<string, Hex[]>;
  land: MapData['land'];
  leftOut: string[];
  onMeaning: (word: string, terrain: Id | null) => void;
}

export function Doubts({ campaign, unknown, land, leftOut, onMeaning }: Props): JSX.Element {
  const words = [...unknown].sort(([, a], [, b]) => b.length - a.length);
  const options = [
    [null, 'Unpainted'] as const,
    ...inOrder(campaign.terrains).map(({ id, name }) => [id, name] as const),
  ];
  return (
    <>
      {words.length > 0 && (
        <Section title="What do these mean?">
          <div class="pair">
            {words.slice(0, MOST_ASKED).map(([word, hexes]) => (
              <Select
                key={word}
                label={`“${word}” × ${hexes.length}`}
                options={options}
                value={land.get(hexes[0] as Hex) ?? null}
                onPick={(terrain) => onMeaning(word, terrain)}
              />
            ))}
          </div>
          {words.length > MOST_ASKED && (
            <small>The hexes of {count(words.length - MOST_ASKED, 'rarer word')} can be painted afterwards.</small>
          )}
        </Section>
      )}
      {leftOut.length > 0 && (
        <Section title="Left out">
          <ul class="left-out">
            {leftOut.map((what) => (
              <li key={what}>{what}</li>
            ))}
          </ul>
        </Section>
      )}
    </>
  );
}
