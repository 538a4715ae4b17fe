import { pictureOf } from '../../app/pictures';
import { discard, NoRoomError } from '../../device/canvas';
import { fileName } from '../../device/share';
import { type Campaign, groupOf, inOrder, type Scene } from '../../model/campaign';
import { cellsOf, type HexMap, playersPicture } from '../../model/map/map';
import { knownCampaign } from '../../rules/exchange/knownCampaign';
import { publicTable } from '../../rules/exchange/playersView';
import { mapDataOf } from '../../rules/travel/map/maps';
import { boxAround } from './canvas/HexCanvas';
import { drawPins } from './canvas/overlay';
import { type Audience, boundsOf, mapSceneOf } from './canvas/scene';
import { DETAIL_FROM, drawOverview, drawSheet } from './canvas/sheet';

/** The largest canvas that phones will make, by area and by side. */
const MOST_PIXELS = 16_000_000;
const LONGEST = 8000;
const NEAREST = 48;

/** The players' picture is drawn from the players' view, and cropped to what they have seen. */
export async function mapAsPicture(whole: Scene, map: HexMap, audience: Audience): Promise<File> {
  const campaign = audience === 'gm' ? whole : knownCampaign(publicTable(whole));
  const seen = [...cellsOf(campaign.fog, map.id).keys()];
  if (audience === 'players' && seen.length === 0) throw new Error('The players have seen nothing of this map yet.');
  const picture = audience === 'gm' ? map.picture : playersPicture(map.picture);
  const scene = mapSceneOf(campaign, { ...map, picture }, audience, picture && (await pictureOf(picture.id)));
  const box = audience === 'gm' ? boundsOf(map.grid) : boxAround(map.grid.pointy, seen, 2);
  const scale = Math.min(
    NEAREST,
    Math.sqrt(MOST_PIXELS / (box.width * box.height)),
    LONGEST / Math.max(box.width, box.height),
  );
  // The GM's exported picture leaves out the shading over unexplored hexes.
  const still = { ...scene, fogged: audience === 'players', saved: true };
  const pen = scale < DETAIL_FROM ? drawOverview(still, Math.sqrt(MOST_PIXELS)) : drawSheet(still, box, scale, 1);
  const { at } = groupOf(campaign);
  if (at?.map === map.id) drawPins(pen, scene, { party: at.hex }, scale);
  pen.resetTransform();
  Object.assign(pen, { globalCompositeOperation: 'destination-over', fillStyle: scene.palette.paper });
  pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
  const png = await new Promise<Blob | null>((done) => pen.canvas.toBlob(done));
  discard(pen.canvas);
  if (!png) throw new NoRoomError();
  return new File([png], fileName(audience === 'gm' ? map.name : `${map.name} for players`, 'png'), { type: png.type });
}

export async function mapAsText(campaign: Campaign, map: HexMap): Promise<File> {
  const { writeTextMapper } = await import('../../formats/maps/writeTextMapper');
  return new File([writeTextMapper(mapDataOf(campaign, map), inOrder(campaign.terrains))], fileName(map.name, 'txt'), {
    type: 'text/plain',
  });
}
