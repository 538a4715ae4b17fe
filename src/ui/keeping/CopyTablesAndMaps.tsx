import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { type CampaignRow, causeOf } from '../../app/campaigns';
import { copyTablesAndMaps, previewCopy } from '../../app/copyTablesAndMaps';
import type { Contents } from '../../app/keeping/backups';
import { lastOpened } from '../../app/session';
import { listed } from '../../model/words';
import { Select } from '../kit/choices';
import { Primary } from '../kit/Primary';
import { setter } from '../kit/setter';
import { visit } from '../kit/sheets';
import { toast } from '../kit/toast';
import { useWork } from './useWork';

interface Props {
  file: File;
  onDone: () => void;
  held: Contents['campaigns'];
  /** The GM's campaigns on this phone. There is at least one, here and in `held`. */
  running: CampaignRow[];
}

export function CopyTablesAndMaps({ file, onDone, held, running }: Props): JSX.Element {
  const sources = held.flatMap(({ campaign: { about } }, place) =>
    about.role === 'gm' ? [[place, about.name] as const] : [],
  );
  const likely = running.find(({ key }) => key === lastOpened.value) ?? running[0];
  const twin = sources.find(([at]) => held[at]?.campaign.about.id === likely?.id);
  const place = useSignal((twin ?? sources[0])?.[0] ?? 0);
  const into = useSignal(likely?.key ?? '');
  /** What would come in, or why that cannot be told. */
  const news = useSignal<string[] | string>('');
  const { run, busy, status } = useWork();
  const [from, key] = [held[place.value] as Props['held'][number], into.value];
  useLayoutEffect(() => {
    let current = true;
    news.value = '';
    void previewCopy(from.campaign, key)
      .catch(causeOf)
      .then((found) => current && setter(news)(found));
    return () => {
      current = false;
    };
  }, [from, key, news]);
  const found = news.value;
  const bring = (): Promise<void> =>
    run('Bringing them in…', async (progress) => {
      await copyTablesAndMaps({ file, place: place.value, campaign: from.campaign }, key, progress);
      onDone();
      toast(`Added ${listed(found as string[])}.`);
      visit(`#/c/${key}/`);
    });
  return (
    <>
      {sources.length > 1 && <Select label="From" options={sources} value={place.value} onPick={setter(place)} />}
      <Select
        label="Into"
        options={running.map((row) => [row.key, `${row.name}, day ${row.day}`] as const)}
        value={key}
        onPick={setter(into)}
      />
      <p role="status">
        {typeof found === 'string'
          ? found
          : found.length > 0
            ? `This adds ${listed(found)}. Nothing is overwritten, and one Undo takes it back.`
            : 'That campaign has all of these tables and maps already. A calendar or numbers come only into one that has none of its own.'}
      </p>
      {status}
      {!busy && typeof found !== 'string' && found.length > 0 && (
        <Primary inSheet onClick={bring}>
          Bring them in
        </Primary>
      )}
    </>
  );
}
