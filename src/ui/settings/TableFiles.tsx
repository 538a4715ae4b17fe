import { Download, Upload } from 'lucide-preact';
import type { JSX } from 'preact';
import { campaign } from '../../app/session';
import { fileName } from '../../device/share';
import { inOrder } from '../../model/campaign';
import { Link } from '../kit/Link';
import { sendFile } from '../kit/sendFile';
import { toast } from '../kit/toast';

export type Tables = 'weatherTables' | 'encounterTables';

interface Props {
  list: Tables;
  /** Without one, all of the list. */
  only?: { id: string; name: string };
}

async function save({ list, only }: Props): Promise<void> {
  const { encounterCsv, weatherCsv } = await import('../../formats/tables/write');
  const from = campaign.value;
  const wanted = ({ id }: { id: string }): boolean => !only || id === only.id;
  const [sort, csv] =
    list === 'weatherTables'
      ? ['weather', weatherCsv(inOrder(from.weatherTables).filter(wanted))]
      : ['encounter', encounterCsv(inOrder(from.encounterTables).filter(wanted), from)];
  await sendFile(
    new File([csv], fileName(only?.name ?? `${from.about.name} ${sort} tables`, 'csv'), { type: 'text/csv' }),
  );
}

export function ExportTables({ list, only }: Props): JSX.Element {
  const tables: { id: string; rows: unknown[] }[] = Object.values(campaign.value[list]);
  return (
    <button
      type="button"
      class="button"
      disabled={!tables.some(({ id, rows }) => rows.length > 0 && (!only || id === only.id))}
      onClick={() => save({ list, only }).catch((error: Error) => toast(`Not exported: ${error.message}`))}
    >
      <Download size={18} /> {only ? 'Export as CSV' : 'Export all'}
    </button>
  );
}

export function TableFiles({ list }: Props): JSX.Element {
  return (
    <div class="buttons">
      <Link to="#/import" class="button">
        <Upload size={18} /> Import
      </Link>
      <ExportTables list={list} />
    </div>
  );
}
