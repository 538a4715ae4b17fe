import * as v from 'valibot';
import type { Campaign } from '../../model/campaign';
import { type Link, LinkSchema } from '../../model/exchange/codes';
import type { JournalDay } from '../../model/journal/line';
import { type Entry, FORMAT } from '../../model/log/facts';
import type { PictureFile } from '../../model/map/pictureFile';
import { MOST_PICTURE_BYTES } from '../../model/map/pictureFile';
import { upgradeLink } from '../../model/upgrades';
import { CountSchema, IdSchema, text, whole } from '../../model/values';
import { fromBase64, ReadError } from '../reading';
import { storedBody } from './campaignLines';
import { DAMAGED, openingOf, type Progress, unpackLines } from './gzipLines';
import { LineReader, refuseNewerPart } from './lineReader';
import { format1Body, format2Body } from './oldBodies';

const WHAT = 'That backup';
/** Milliseconds since 1970, as far as a Date reaches. */
const MomentSchema = whole('A time', 0, 8.64e15);
const HeaderSchema = v.object({
  format: whole('The format', 1, FORMAT),
  madeAt: MomentSchema,
  campaigns: v.array(v.object({ name: v.string(), day: CountSchema })),
});
const OpeningSchema = v.object({ head: CountSchema, playedAt: MomentSchema, link: v.unknown() });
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
  | { is: 'day'; day: JournalDay }
  | { is: 'entry'; entry: Entry }
  | { is: 'picture'; picture: PictureFile }
  | ({ is: 'finish' } & Restored)
  /** `ruined` names the campaigns of which only set-aside entries were left. */
  | { is: 'end'; madeAt: number; ruined: string[] };

/** Looks only at the start of the file. A backup from a newer Wayworn is one too. */
export async function isBackup(file: Blob): Promise<boolean> {
  return /^\s*\{.*"wayworn"\s*:\s*"backup"/m.test(await openingOf(file));
}

async function readPicture(lines: LineReader): Promise<PictureFile> {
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
async function* readCampaign(lines: LineReader, format: number): AsyncGenerator<Part, boolean> {
  lines.refuse(!('campaign' in lines.line) && 'A campaign should start here.');
  const { head, playedAt, link: stored } = lines.parse(OpeningSchema, lines.line.campaign);
  const link =
    stored === null
      ? null
      : lines.parse(
          LinkSchema,
          lines.upgrading(() => upgradeLink(stored as Link)),
        );
  await lines.next();
  if (head > 0) yield { is: 'start', head };
  const body = [format1Body, format2Body][format - 1] ?? storedBody;
  const campaign = head > 0 && (yield* body(lines, head));
  while ('aside' in lines.line) await lines.next();
  for (; 'picture' in lines.line; await lines.next()) {
    const picture = await readPicture(lines);
    if (campaign) yield { is: 'picture', picture };
  }
  if (campaign) yield { is: 'finish', campaign, playedAt, link };
  return campaign !== false;
}

/** Checks everything as it goes, and throws a ReadError at the first fault. */
export async function* readBackup(file: Blob, progress?: Progress): AsyncGenerator<Part> {
  if (!(await isBackup(file))) throw new ReadError('That is not a Wayworn backup, or its start is damaged.');
  const lines = new LineReader(unpackLines(file, progress));
  try {
    await lines.next();
    refuseNewerPart(lines.line);
    const { format, madeAt, campaigns } = lines.parse(HeaderSchema, lines.line);
    const ruined: string[] = [];
    await lines.next();
    for (const { name } of campaigns) if (!(yield* readCampaign(lines, format))) ruined.push(name);
    // Reading past the last line is also what checks gzip's own checksum.
    if (lines.line.end !== true || !(await lines.source.next()).done) throw lines.damage('It should end here.');
    lines.refuse(
      (lines.line.lines ?? lines.number) !== lines.number && 'Some of its lines are missing, or some were added.',
    );
    yield { is: 'end', madeAt, ruined };
  } finally {
    await lines.source.return(undefined);
  }
}

export interface Contents {
  madeAt: number;
  campaigns: (Restored & { days: number; pictures: number })[];
  ruined: string[];
}

/** Verifies the whole file, and tells what restoring it would give. */
export async function inspectBackup(file: Blob, progress?: Progress): Promise<Contents> {
  const campaigns: Contents['campaigns'] = [];
  let [days, pictures] = [0, 0];
  for await (const part of readBackup(file, progress)) {
    if (part.is === 'start') [days, pictures] = [0, 0];
    else if (part.is === 'day') days++;
    else if (part.is === 'picture') pictures++;
    else if (part.is === 'finish') campaigns.push({ ...part, days, pictures });
    else if (part.is === 'end') return { madeAt: part.madeAt, campaigns, ruined: part.ruined };
  }
  throw new ReadError(DAMAGED);
}
