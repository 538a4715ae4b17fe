import { MOST_PICTURE_BYTES } from '../model/map/pictureFile';
import { faultIn, IdSchema } from '../model/values';
import { db } from './database';
import { causeOf } from './failures';
import { read, write } from './transaction';

/** A picture stays for as long as its campaign does, since Undo and Redo can bring back the map that names it. */
export async function putPicture(key: string, id: string, picture: Blob): Promise<void> {
  if (picture.size > MOST_PICTURE_BYTES) throw new Error('That picture is too large: the limit is 50 MB.');
  if (faultIn(IdSchema, id)) throw new Error("A picture's id is malformed.");
  const row = { campaign: key, id, type: picture.type, bytes: await picture.arrayBuffer() };
  try {
    await write(() => db.pictures.put(row));
  } catch (cause) {
    throw new Error(causeOf(cause), { cause });
  }
}

export async function readPicture(key: string, id: string): Promise<Blob | null> {
  const row = await read(() => db.pictures.get([key, id]));
  return row ? new Blob([row.bytes], { type: row.type }) : null;
}
