import type { JSX } from 'preact';
import type { Picture } from '../../model/map';
import { Toggle } from '../kit/choices';

export type PictureUse = Pick<Picture, 'numbered' | 'gmOnly'>;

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
        hint="In the hexes that they have seen. Turn this off if it shows secrets."
        value={!use.gmOnly}
        onChange={(on) => onChange({ gmOnly: !on })}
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
