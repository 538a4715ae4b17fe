import type { JSX } from 'preact';
import type { Picture } from '../../model/map/map';
import { Toggle } from '../kit/choices';

export type PictureUse = Pick<Picture, 'numbered' | 'knownTo'>;

export function PictureChoices({
  use,
  onChange,
}: {
  use: PictureUse;
  onChange: (set: PictureUse) => unknown;
}): JSX.Element {
  return (
    <>
      <Toggle
        label="Players see the picture"
        hint="In the hexes that they have seen. They can read any labels on it."
        value={use.knownTo === 'onSight'}
        onChange={(on) => onChange({ knownTo: on ? 'onSight' : 'gm' })}
      />
      <Toggle
        label="It has its own hex numbers"
        hint="Wayworn then draws none over it."
        value={use.numbered ?? false}
        onChange={(numbered) => onChange({ numbered })}
      />
    </>
  );
}
