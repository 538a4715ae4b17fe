import * as v from 'valibot';
import type { Campaign } from '../model/campaign';
import { type Link, LinkSchema } from '../model/exchange';
import { type Change, type Entry, FORMAT } from '../model/facts';
import { MOST_PICTURE_BYTES, type PictureFile } from '../model/pictureFile';
import { bareEntry, Replay } from '../model/replay';
import { CountSchema, IdSchema, text, whole } from '../model/values';
import { DAMAGED, linesOf, openingOf, type Progress } from './backupLines';
import { fromBase64, ReadError, readJson } from './reading';

const WHAT = 'That backup';
const NEWER = 'That backup was made by a newer Wayworn. Update the app first.';

/** Milliseconds since 1970, as far as a Date reaches. */
const MomentSchema = whole('A time', 0, 8.64e15);
const HeaderSchema = v.object({
  format: whole('The format', 1, FORMAT),
  madeAt: MomentSchema,
  campaigns: v.array(v.object({ name: v.string(), day: CountSchema })),
});
const OpeningSchema = v.object({ head: CountSchema, playedAt: MomentSchema, link: v.nullable(LinkSchema) });
const PictureSchema = v.object({
  id: IdSchema,
  type: text(255),
  size: whole("A picture's size", 0, MOST_PICTURE_BYTES),
});

export interface Restored {
  /** As it stands at its head. */
  campaign: Campaign;
  playedAt: number;
  link: Link | null;
}

/** What a backup holds, in order. Nothing read is to be trusted as complete until the end. */
export type Part =
  | { is: 'start'; head: number }
  | { is: 'entry'; entry: Entry; undo: Change[] }
  | { is: 'picture'; picture: PictureFile }
  | ({ is: 'finish' } & Restored)
  /** `ruined` names the campaigns of which only set-aside entries were left. */
  | { is: 'end'; madeAt: number; ruined: string[] };

/** Looks only at the start of the file. A backup from a newer Wayworn is one too. */
export async function isBackup(file: Blob): Promise<boolean> {
  return /^\s*\{.*"wayworn"\s*:\s*"backup"/.test(await openingOf(file));
}

/** The lines of a backup, with one of lookahead. */
class Lines {
  private number = 0;
  line: Record<string, unknown> = {};

  constructor(readonly source: AsyncGenerator<string>) {}

  async next(): Promise<void> {
    const { value, done } = await this.source.next();
    if (done) throw new ReadError(DAMAGED);
    this.number++;
    this.line = Object(readJson(value, `Line ${this.number} of that backup`));
  }

  damage(fault: string): ReadError {
    return new ReadError(`${WHAT} is damaged at line ${this.number}. ${fault.slice(0, 200)}`);
  }

  parse<T>(schema: v.GenericSchema<T>, value: unknown): T {
    const result = v.safeParse(schema, value, { abortEarly: true });
    if (!result.success) throw this.damage(result.issues[0].message);
    return result.output;
  }
}

function refuseNewer(part: unknown): void {
  const { format } = Object(part);
  if (typeof format === 'number' && format > FORMAT) throw new ReadError(NEWER);
}

async function readPicture(lines: Lines): Promise<PictureFile> {
  const { id, type, size } = lines.parse(PictureSchema, lines.line.picture);
  const bytes = new Uint8Array(size);
  for (let at = 0; at < size; ) {
    await lines.next();
    const part = typeof lines.line.bytes === 'string' ? fromBase64(lines.line.bytes, WHAT) : [];
    if (part.length === 0 || at + part.length > size) throw lines.damage('A picture is not of the size given.');
    bytes.set(part, at);
    at += part.length;
  }
  return { id, type, bytes: bytes.buffer };
}

/** Returns whether there was anything to restore. */
async function* readCampaign(lines: Lines): AsyncGenerator<Part, boolean> {
  if (!('campaign' in lines.line)) throw lines.damage('A campaign should start here.');
  const { head, playedAt, link } = lines.parse(OpeningSchema, lines.line.campaign);
  if (head > 0) yield { is: 'start', head };
  const replay = new Replay();
  let campaign: Campaign | undefined;
  for (await lines.next(); head > 0 && 'entry' in lines.line; await lines.next()) {
    const entry = lines.line.entry as Entry;
    refuseNewer(entry);
    const undo = replay.take(entry);
    if (typeof undo === 'string') throw lines.damage(undo);
    if (entry.n === head) campaign = replay.campaign;
    yield { is: 'entry', entry: bareEntry(entry), undo: entry.parent === 0 ? [] : undo };
  }
  if (head > 0 && !campaign) throw lines.damage("A campaign's latest entry is missing.");
  while ('aside' in lines.line) await lines.next();
  for (; 'picture' in lines.line; await lines.next()) {
    const picture = await readPicture(lines);
    if (campaign) yield { is: 'picture', picture };
  }
  if (campaign) yield { is: 'finish', campaign, playedAt, link };
  return campaign !== undefined;
}

/** Checks and replays every entry as it goes, and throws a ReadError at the first fault. */
export async function* readBackup(file: Blob, progress?: Progress): AsyncGenerator<Part> {
  if (!(await isBackup(file))) throw new ReadError('That is not a Wayworn backup, or its start is damaged.');
  const lines = new Lines(linesOf(file, progress));
  try {
    await lines.next();
    refuseNewer(lines.line);
    const { madeAt, campaigns } = lines.parse(HeaderSchema, lines.line);
    const ruined: string[] = [];
    await lines.next();
    for (const { name } of campaigns) if (!(yield* readCampaign(lines))) ruined.push(name);
    // Reading past the last line is also what checks gzip's own checksum.
    if (lines.line.end !== true || !(await lines.source.next()).done) throw lines.damage('It should end here.');
    yield { is: 'end', madeAt, ruined };
  } finally {
    await lines.source.return(undefined);
  }
}

export interface Contents {
  madeAt: number;
  campaigns: (Restored & { entries: number; pictures: number })[];
  ruined: string[];
}

/** Verifies the whole file, and tells what restoring it would give. */
export async function inspectBackup(file: Blob, progress?: Progress): Promise<Contents> {
  const campaigns: Contents['campaigns'] = [];
  let [entries, pictures] = [0, 0];
  for await (const part of readBackup(file, progress)) {
    if (part.is === 'start') [entries, pictures] = [0, 0];
    else if (part.is === 'entry') entries++;
    else if (part.is === 'picture') pictures++;
    else if (part.is === 'finish') campaigns.push({ ...part, entries, pictures });
    else return { madeAt: part.madeAt, campaigns, ruined: part.ruined };
  }
  throw new ReadError(DAMAGED);
}
