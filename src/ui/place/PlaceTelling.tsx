import type { ComponentChildren, JSX } from 'preact';
import { campaign } from '../../app/session';
import { groupOf } from '../../model/campaign';
import { quotesAny } from '../../model/journal/reading';
import { inSight, wordsOf } from '../../model/map/hexKey';
import type { Place } from '../../model/map/map';
import { knownKey, layersOf } from '../../model/map/mapLayers';
import { LIMITS, text } from '../../model/values';
import { keyAt, onlyParts, type Part, plainParts, reword, takeBack, tellParts } from '../../rules/world/telling';
import { actBy, editBy } from '../kit/act';
import { TextField } from '../kit/fields';
import { Telling } from '../kit/Telling';

interface Props {
  /** Null is where the party is without a map. */
  place: Place | null;
  parts: readonly Part[];
  told: boolean;
  /** What its button says. Null leaves the telling to the screen's main button. */
  label?: string | null;
  shown?: ComponentChildren;
  children?: ComponentChildren;
}

/** Some of a place's words, told or taken back together. */
export function PartsTelling({ place, parts, told, label, shown, children }: Props): JSX.Element | null {
  const some = onlyParts(keyAt(campaign.value, place), parts);
  const all = wordsOf(some);
  if (all.length === 0) return null;
  const fields = all.map((words, index) => (
    <TextField
      key={index}
      label={words === some.name ? 'The name that the players read' : 'What the players read'}
      hint={index === all.length - 1 && 'The old words go to your notes. Empty a field to keep it secret.'}
      lines={words === some.name ? undefined : 2}
      value={words}
      schema={text(words === some.name ? LIMITS.name : LIMITS.row)}
      onCommit={(to) => editBy((draft) => reword(draft, place, words, to))}
    />
  ));
  return (
    <Telling
      words={shown ?? (inSight(some) || all.join('; '))}
      told={told}
      waiting={told && groupOf(campaign.value).untold.some((line) => quotesAny(line, all))}
      fields={fields}
      label={label}
      onTell={(tell) => actBy((draft) => (tell ? tellParts : takeBack)(draft, place, parts))}
    >
      {children}
    </Telling>
  );
}

/** All that can be told of a place, and all that can be taken back. */
export function PlaceTelling({ place }: Pick<Props, 'place'>): JSX.Element {
  const key = keyAt(campaign.value, place);
  return (
    <>
      <PartsTelling place={place} parts={plainParts(key, false)} told={false} />
      <PartsTelling place={place} parts={knownParts(place)} told />
      {key.features?.map(
        ({ sight, knownTo }, index) =>
          sight === 'hidden' && (
            <PartsTelling key={index} place={place} parts={[index]} told={knownTo === 'all'} label="Reveal" />
          ),
      )}
    </>
  );
}

/** What is written for the players is not told until they have seen it. */
function knownParts(place: Place | null): Part[] {
  const key = keyAt(campaign.value, place);
  const map = campaign.value.maps[place?.map ?? ''];
  const known = wordsOf(place && map ? knownKey(key, layersOf(campaign.value, map).fog(place.hex) ?? 0) : key);
  return plainParts(key, true).filter((part) => {
    const one = part === 'name' ? key : key.features?.[part];
    return one?.knownTo === 'all' || known.includes(one?.name ?? '');
  });
}
