import type { JSX } from 'preact';
import { group } from '../../../app/session';
import { act } from '../../kit/act';
import { Toggle } from '../../kit/choices';

export function Wind(): JSX.Element {
  return (
    <Toggle
      label="Favourable wind"
      hint="Sails go at ×3"
      value={group.value.wind}
      onChange={(wind) => act({ type: 'editDay', set: { wind } })}
    />
  );
}
