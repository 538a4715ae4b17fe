import type { JSX } from 'preact';
import { NewCampaign } from '../home/NewCampaign';
import { openScanTable } from '../table/sheets';

export function NewPlayer(): JSX.Element {
  return (
    <>
      <button type="button" class="button" onClick={() => openScanTable(false)}>
        Scan the GM's table code
      </button>
      <small>Or keep a sheet on your own. You can bring it to a GM's table later.</small>
      <NewCampaign player />
    </>
  );
}
