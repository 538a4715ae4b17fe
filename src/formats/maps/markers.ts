import { type Hex, isOn, neighbours } from '../../model/map/hex';
import type { FeatureKind } from '../../model/map/hexKey';
import { capital } from '../../model/words';
import { isSettlement, type MapBuilder, sightOf } from './mapBuilder';
import { hexNear, type Place } from './paths';
import { placeKind } from './vocabulary';

interface Icon {
  what: string;
  kind: FeatureKind;
  label: string;
  hidden: boolean;
}

/** Icons and labels that were placed freely on a drawing. A label names the icon that it stands by. */
export class Markers {
  private readonly icons = new Map<Hex, Icon[]>();
  private readonly labels: { hex: Hex; text: string; kind: FeatureKind | null; hidden: boolean }[] = [];
  /** Hexes in which everything is for the GM alone. */
  readonly secret = new Set<Hex>();

  constructor(private readonly builder: MapBuilder) {}

  /** The hex at a place. When that is off the map, counts one `what` as left out. */
  hexFor(place: Place, what: string): Hex | null {
    const hex = hexNear(place);
    if (hex !== null && isOn(this.builder.mapData.grid, hex)) return hex;
    this.builder.countLeftOut(`${what} off the map`, `${what}s off the map`);
    return null;
  }

  icon(place: Place, what: string, label = '', hidden = false): void {
    const hex = this.hexFor(place, 'icon');
    if (hex === null) return;
    const here = this.icons.get(hex) ?? [];
    here.push({
      what,
      kind: placeKind(what) ?? 'other',
      label: oneLine(label),
      hidden: hidden || this.secret.has(hex),
    });
    this.icons.set(hex, here);
  }

  /** `style` is the name of the label's style, which may say that it marks a town. */
  label(place: Place, text: string, style: string, hidden = false): void {
    const hex = text.trim() === '' ? null : this.hexFor(place, 'label');
    if (hex === null) return;
    this.labels.push({ hex, text: oneLine(text), kind: placeKind(style), hidden: hidden || this.secret.has(hex) });
  }

  /** Call after the last icon and label. */
  key(): void {
    const { builder } = this;
    const unnamed = (hex: Hex, hidden: boolean): Icon[] =>
      (this.icons.get(hex)?.slice(0, 20) ?? []).filter((icon) => icon.label === '' && icon.hidden === hidden);
    const nameIcon = (icon: Icon | undefined, text: string): boolean => {
      if (icon) icon.label = text;
      return icon !== undefined;
    };
    // Labels first name an icon in their own hex. The rest may name a settlement in a neighbouring hex.
    const unattached = this.labels
      .filter(({ hex, text, hidden }) => !nameIcon(unnamed(hex, hidden)[0], text))
      .filter(({ hex, text, hidden }) => {
        const near = neighbours(hex).flatMap((other) =>
          unnamed(other, hidden).filter(({ kind }) => isSettlement(kind)),
        );
        return !nameIcon(near.length === 1 ? near[0] : undefined, text);
      });
    for (const [hex, icons] of this.icons) {
      for (const { what, kind, label, hidden } of icons) {
        builder.featureOnce(hex, label || capital(what) || 'Marker', kind, hidden ? 'hidden' : sightOf(kind));
        if (!hidden && !builder.mapData.keys.get(hex)?.name) builder.label(hex, label);
      }
    }
    for (const { hex, text, kind, hidden } of unattached) {
      // A label among hidden icons is hidden too, or it would reveal them.
      const secret =
        hidden ||
        (this.icons
          .get(hex)
          ?.slice(0, 20)
          .every((icon) => icon.hidden) ??
          false);
      if (secret || kind) builder.featureOnce(hex, text, kind ?? 'other', secret ? 'hidden' : undefined);
      if (!secret && !(kind && builder.mapData.keys.get(hex)?.name)) builder.label(hex, text);
    }
  }
}

function oneLine(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}
