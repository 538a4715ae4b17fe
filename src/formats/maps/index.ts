import type { Terrain } from '../../model/world/tables';
import { ReadError } from '../reading';
import { readHexfriend } from './hexfriend';
import type { MapReading, MapSource } from './reading';
import { isGzip, isJsonObject, isTiled } from './recognise';
import { readTextMapper } from './textMapper';
import { readTiled } from './tiled/read';
import { readWorldographer } from './worldographer';

export type { MapReading, MapSource } from './reading';

/** Reads a map from another tool. A word that names one of `terrains`, the campaign's, means that terrain. */
export function readMap({ bytes, text }: MapSource, terrains?: readonly Terrain[]): MapReading {
  if (isGzip(bytes)) return readWorldographer(bytes, terrains);
  if (text === null) throw new ReadError('This is not a map that Wayworn reads. If it is text, save it as UTF-8.');
  if (isTiled(text)) return readTiled(text, terrains);
  return isJsonObject(text) ? readHexfriend(text.trimStart(), terrains) : readTextMapper(text, terrains);
}
