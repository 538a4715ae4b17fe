import { useSignal } from '@preact/signals';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { pictureOf } from '../../app/pictures';
import { isDark } from '../../device/theme';
import { groupOf, type Scene } from '../../model/campaign';
import type { HexMap } from '../../model/map/map';
import { toast } from '../kit/toast';
import { type Audience, type MapScene, mapSceneOf } from './canvas/scene';

/** A scene that stays the same object, and so stays drawn, until something on it changes. */
export function useScene(campaign: Scene, map: HexMap, audience: Audience, tinted = false): MapScene {
  const loaded = useSignal<{ id: string; picture: ImageBitmap | null } | null>(null);
  const id = map.picture?.id;
  useLayoutEffect(() => {
    if (!id) return;
    const show = (picture: ImageBitmap | null): void => {
      loaded.value = { id, picture };
      if (!picture) toast("This map's picture is not on this phone.");
    };
    pictureOf(id).then(show, (error: Error) => toast(error.message));
  }, [id, loaded]);
  const picture = loaded.value && loaded.value.id === id ? loaded.value.picture : null;
  const { land, links, keys, fog, blazes, terrains } = campaign;
  return useMemo(
    () => mapSceneOf(campaign, map, audience, picture, tinted),
    [map, audience, picture, tinted, land, links, keys, fog, blazes, terrains, groupOf(campaign).adrift, isDark.value],
  );
}
