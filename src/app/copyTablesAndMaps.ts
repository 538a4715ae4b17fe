import type { Progress } from '../formats/backup/gzipLines';
import { readBackup } from '../formats/backup/read';
import type { Campaign, Scene } from '../model/campaign';
import { sceneInView } from '../model/campaign';
import { count } from '../model/words';
import { Draft } from '../rules/engine/draft';
import { loadRuleset } from '../rules/play/rulesets';
import { copyTables } from '../rules/setup/copyTables';
import { copyOffers, copyWorld } from '../rules/setup/copyWorld';
import { copyMaps } from '../rules/travel/map/maps';
import { pictureIds } from '../storage/export';
import { open } from '../storage/log';
import { putPicture } from '../storage/pictures';
import { dispatchRule, openCampaign } from './session';

// What a GM prepared in another copy of a campaign: its tables, maps, calendar and numbers, without its party or journal.

const GONE = 'That campaign is no longer on this phone.';

/** Returns what is new, such as "2 encounter tables". */
function copyInto(draft: Draft, from: Scene): string[] {
  const offers = copyOffers(draft, from) ? ['your water and grazing'] : [];
  const { terrains, weatherTables, encounterTables, preparations, tableIds, weatherIds } = copyTables(draft, from);
  const brought: [number, string][] = [
    [copyMaps(draft, from, tableIds), 'map'],
    [encounterTables, 'encounter table'],
    [weatherTables, 'weather table'],
    [terrains, 'terrain'],
    [preparations, 'camp preparation'],
  ];
  return [
    ...brought.flatMap(([number, what]) => (number > 0 ? count(number, what) : [])),
    ...copyWorld(draft, from, weatherIds),
    ...offers,
  ];
}

/** What `copyTablesAndMaps` would add to the campaign with this key. */
export async function previewCopy(from: Campaign, key: string): Promise<string[]> {
  const into = (await open(key))?.campaign;
  if (!into) throw new Error(GONE);
  await loadRuleset(into.about.ruleset);
  return copyInto(new Draft(sceneInView(into), null), sceneInView(from));
}

/** One campaign of a backup. `place` is its position among those that can be restored. */
export interface Source {
  file: Blob;
  place: number;
  campaign: Campaign;
}

async function copyPictures({ file, place, campaign }: Source, key: string, progress?: Progress): Promise<void> {
  const held = await pictureIds(key);
  const wanted = Object.values(campaign.maps).flatMap(({ picture }) =>
    picture && !held.includes(picture.id) ? picture.id : [],
  );
  if (wanted.length === 0) return;
  let at = -1;
  for await (const part of readBackup(file, progress)) {
    if (part.is === 'start') at++;
    if (part.is !== 'picture' || at !== place || !wanted.includes(part.picture.id)) continue;
    const { id, type, bytes } = part.picture;
    await putPicture(key, id, new Blob([bytes], { type }));
  }
}

/** One undoable entry, saved after the pictures that it names. */
export async function copyTablesAndMaps(source: Source, key: string, progress?: Progress): Promise<void> {
  await copyPictures(source, key, progress);
  if (!(await openCampaign(key))) throw new Error(GONE);
  const refusal = await dispatchRule((draft) => {
    copyInto(draft, sceneInView(source.campaign));
    return 'bringing in tables and maps';
  });
  if (refusal) throw new Error(refusal.objections[0].reason);
}
