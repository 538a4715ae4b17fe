import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { destination } from '../../../app/destination';
import { decodePicture, keepPicture } from '../../../app/pictures';
import { checkPictureSize } from '../../../formats/pictureSize';
import { groupsAsText } from '../../../model/map/hexGroups';
import { blankMapData } from '../../../model/map/mapData';
import { type Id, NameSchema } from '../../../model/values';
import type { Draft } from '../../../rules/engine/draft';
import { addMap } from '../../../rules/travel/map/maps';
import { Destination } from '../../import/Destination';
import type { Source } from '../../import/source';
import { TextField } from '../../kit/fields';
import { setter } from '../../kit/setter';
import { showMap } from '../changing';
import { PictureChoices, type PictureUse } from '../PictureChoices';
import { GridEdges } from './GridEdges';
import { GridFitter } from './GridFitter';
import { GroupNames } from './GroupNames';
import { MapOnce } from './MapOnce';
import { nameFrom } from './MapPreview';
import { useNumbering } from './PrintedNumber';
import { namedLand, useFitting } from './useFitting';

function PicturePreview({ file, picture, id }: { file: File; picture: ImageBitmap; id: Id }): JSX.Element {
  const [fitting, numbering, name] = [useFitting(picture), useNumbering(picture), useSignal(nameFrom(file))];
  const fit = fitting.fit.value;
  const chosen = useSignal<PictureUse>({});
  const use = (): PictureUse => ({ numbered: fit !== null && numbering(fit).printed, ...chosen.value });
  const keep = async (): Promise<void> => {
    await Promise.all([keepPicture(id, file), fitting.grouped()]);
    showMap(id);
  };
  const add = (draft: Draft): string => {
    if (!fit) return draft.reject('The picture has no grid yet.');
    const { grid, box } = numbering(fit).fit;
    const mapData = { ...blankMapData(name.value, grid), land: namedLand(fitting) };
    return addMap(draft, id, mapData, {
      picture: { id, ...box, ...use(), groups: groupsAsText(grid, fitting.groups.value) },
    });
  };
  return (
    <>
      <GridFitter fitting={fitting} asking={fit && numbering(fit)} />
      {fit && destination.value && (
        <Destination label="Import the map" to={['map']} before={keep} rule={add}>
          <GridEdges fit={fit} onFit={fitting.lay} />
          <TextField
            label="The map's name"
            hint="The players see it."
            value={name.value}
            schema={NameSchema}
            onCommit={setter(name)}
          />
          <PictureChoices use={use()} onChange={(set) => setter(chosen)({ ...chosen.value, ...set })} />
          <GroupNames
            fitting={fitting}
            campaign={destination.value.campaign}
            hint="Skip this if you have a key with terrain: it names the groups by itself. A hex with no terrain asks when the party enters it."
          />
        </Destination>
      )}
    </>
  );
}

export async function previewPicture(source: Source): Promise<JSX.Element> {
  checkPictureSize(source.bytes);
  const picture = await decodePicture(source.file);
  return <MapOnce source={source} preview={(id) => <PicturePreview file={source.file} picture={picture} id={id} />} />;
}
