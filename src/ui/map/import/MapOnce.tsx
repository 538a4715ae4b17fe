import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { destination } from '../../../app/destination';
import { newId } from '../../../device/ids';
import { checksum } from '../../../formats/reading';
import type { Scene } from '../../../model/campaign';
import type { Id } from '../../../model/values';
import { Destination } from '../../import/Destination';
import type { Source } from '../../import/source';
import { Toggle } from '../../kit/choices';
import { setter } from '../../kit/setter';
import { showMap } from '../changing';

interface Props {
  source: Source;
  /** The preview of a map that is to have this id. */
  preview: (id: Id, campaign: Scene) => JSX.Element;
}

/** A map's id is its file's checksum, so the same file again is known, and changes nothing. */
export function MapOnce({ source: { bytes }, preview }: Props): JSX.Element | null {
  // A workbook's sheet has only its text.
  const [own, fresh] = useMemo(
    () => [bytes.length > 0 ? checksum(bytes).toString(36) : newId(6), newId(6)] as const,
    [],
  );
  const copying = useSignal(false);
  const campaign = destination.value?.campaign;
  if (!campaign) return null;
  const map = campaign.maps[own];
  if (!map || copying.value) return preview(map ? fresh : own, campaign);
  return (
    <Destination label="Keep the map" to={['map']} rule={() => 'the map'} before={() => showMap(own)}>
      <p>
        That file is already here, as <bdi>{map.name}</bdi>. Nothing is new, changed or gone.
      </p>
      <Toggle label="Import it as a second map" value={false} onChange={setter(copying)} />
    </Destination>
  );
}
