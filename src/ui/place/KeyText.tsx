import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { link } from '../../app/route';
import { campaign } from '../../app/session';
import { groupOf } from '../../model/campaign';
import type { Hex } from '../../model/map/hex';
import { hexNumber, hexNumbered } from '../../model/map/hex';
import { type Feature, type HexKey, isGms } from '../../model/map/hexKey';
import type { HexMap } from '../../model/map/map';
import { layersOf } from '../../model/map/mapLayers';
import { knownCampaign } from '../../rules/exchange/knownCampaign';
import { GmOnly } from '../kit/GmOnly';
import { Primary } from '../kit/Primary';
import { setter } from '../kit/setter';
import { openSheet, visit } from '../kit/sheets';
import { showMap } from '../map/changing';
import { hexFacts } from '../map/hexWords';
import './place.css';
import type { Scene } from '../../model/campaign';

const FOLD_AT = 140;
const NUMBER = /(?<![\d.])(\d{4}|\d{2,4}[^\d\s]{1,3}\d{2,4})(?!\d)/;
/** A link is a button, so its full stop would otherwise wrap alone. */
const NUMBER_AND_STOP = new RegExp(`${NUMBER.source}([.,;:)]*)`);

/** The hex that these very figures are printed on. */
function hexPrinted(map: HexMap | undefined, figures: string): Hex | null {
  const hex = map ? hexNumbered(map.grid, figures) : null;
  return map && hex !== null && hexNumber(map.grid, hex) === figures ? hex : null;
}

function HexLink({ map, figures }: { map: HexMap | undefined; figures: string }): JSX.Element {
  const hex = hexPrinted(map, figures);
  if (!map || hex === null) return <>{figures}</>;
  return (
    <button type="button" class="in-text" aria-label={`Hex ${figures}`} onClick={() => openHexPeek(map, hex)}>
      {figures}
    </button>
  );
}

/** Links for the hex numbers in a text that is itself a button. */
export function HexLinks({ text, map }: { text: string; map: HexMap | undefined }): JSX.Element | null {
  const named = [...new Set(text.split(NUMBER).filter((part, at) => at % 2 === 1 && hexPrinted(map, part) !== null))];
  return named.length === 0 ? null : (
    <div class="hex-links">
      {named.map((figures) => (
        <HexLink key={figures} map={map} figures={figures} />
      ))}
    </div>
  );
}

interface ProseProps {
  text: string;
  map: HexMap | undefined;
  whole?: boolean;
  /** About how many letters are shown while it is folded. */
  most?: number;
}

/** The GM's own words. Hex numbers are links, and a long text is folded to about three lines. */
export function Prose({ text, map, whole, most = FOLD_AT }: ProseProps): JSX.Element {
  const unfolded = useSignal('');
  const folds = !whole && (text.length > most + 10 || text.split('\n').length > 3) && unfolded.value !== text;
  const shown = folds
    ? `${text
        .slice(0, most - 10)
        .replace(/\s+\S*$/, '')
        .replace(/\s+/g, ' ')}… `
    : text;
  return (
    <span class="prose-text" dir="auto">
      {shown.split(NUMBER_AND_STOP).map((part, at, parts) =>
        at % 3 === 1 ? (
          <span key={at} class="unbroken">
            <HexLink map={map} figures={part} />
            {parts[at + 1]}
          </span>
        ) : (
          at % 3 === 0 && part
        ),
      )}
      {folds && (
        <button type="button" class="in-text" onClick={() => setter(unfolded)(text)}>
          More
        </button>
      )}
    </span>
  );
}

interface KeyProps {
  written: HexKey;
  map: HexMap | undefined;
  whole?: boolean;
  /** A button, which goes beside the GM's notes. */
  children?: ComponentChildren;
}

export function textsOf({ name, text, notes, features = [] }: HexKey): {
  aloud: string;
  kept: Feature[];
  forGm: boolean;
} {
  const others = features.filter((feature) => feature.name !== name || feature.sight === 'hidden');
  const [seen, kept] = [others.filter((feature) => !isGms(feature)), others.filter(isGms)];
  const aloud = [text, ...seen.map(({ name }) => (/[.!?…]$/.test(name) ? name : `${name}.`))].filter(Boolean).join(' ');
  return { aloud, kept, forGm: Boolean(notes) || kept.length > 0 };
}

/** A place's key: what to read aloud, and apart from it what is the GM's alone. */
export function KeyText({ written, map, whole, children }: KeyProps): JSX.Element {
  const { aloud, kept, forGm } = textsOf(written);
  return (
    <>
      {aloud && (
        <p class="aloud">
          <Prose text={aloud} map={map} whole={whole} />
        </p>
      )}
      {(forGm || children) && (
        <div class="for-gm">
          <div>
            {written.notes && (
              <p>
                <GmOnly /> <Prose text={written.notes} map={map} whole={whole} most={children ? 66 : FOLD_AT} />
              </p>
            )}
            {kept.map((feature, index) => (
              <p key={index}>
                <GmOnly /> {feature.sight === 'hidden' && <b class="whose">Hidden </b>}
                <Prose text={feature.name} map={map} whole={whole} />
              </p>
            ))}
            {!forGm && <GmOnly />}
          </div>
          {children}
        </div>
      )}
    </>
  );
}

function HexPeek({ map, hex }: { map: HexMap; hex: Hex }): JSX.Element {
  const known = knownHere();
  const layers = layersOf(known, map);
  const written = layers.key(hex) ?? {};
  return (
    <>
      <div>
        {written.name && (
          <h3 dir="auto">
            {written.name} {isGms(written) && <GmOnly />}
          </h3>
        )}
        <small>
          {[known.terrains[layers.land(hex) ?? '']?.name ?? 'Unpainted', ...hexFacts(known, layers, hex)].join(' · ')}
        </small>
      </div>
      <KeyText whole written={written} map={map} />
      <Primary
        inSheet
        onClick={() => {
          showMap(map.id);
          visit(link('map', map.id, String(hex)));
        }}
      >
        Show on the map
      </Primary>
    </>
  );
}

/** The campaign that holds this phone's maps: a player's are those of the table. */
export function knownHere(now = campaign.value): Scene {
  return now.player.table ? knownCampaign(now.player.table) : now;
}

export function mapHere(): HexMap | undefined {
  const known = knownHere();
  return known.maps[groupOf(known).at?.map ?? ''];
}

export function openHexPeek(map: HexMap, hex: Hex): void {
  openSheet(`Hex ${hexNumber(map.grid, hex)}`, <HexPeek map={map} hex={hex} />);
}
