import { h } from 'preact';
import { isBackup } from '../../formats/backup/read';
import { calendarProgram } from '../../formats/calendars/recognise';
import { isCodeText } from '../../formats/envelope';
import { isHexKey, isMapFile } from '../../formats/maps/recognise';
import { isNamedForHex, vaultKey } from '../../formats/maps/vaultKey';
import { isProcedureFile, readProcedure } from '../../formats/procedureFile';
import { bareJson, MB, megabytes, ReadError } from '../../formats/reading';
import { tableText, textOf } from '../../formats/unsupportedFiles';
import { isNote, type Pace } from '../../formats/vault';
import { tablesBesideKey } from '../../formats/vaultRest';
import { isZip, readWorkbook, type Sheet, workbookNotes } from '../../formats/workbook';
import { pictureKind } from '../../model/map/pictureFile';
import { previewMap } from '../map/import/MapPreview';
import { previewPicture } from '../map/import/PicturePreview';
import { previewCode } from './CodePreview';
import { nextStep, type Step, steps } from './queue';
import type { Source } from './source';
import { TablePreview } from './TablePreview';
import { type TextKind, TextPreview } from './TextPreview';
import { chosenNotes, type VaultRead, zippedNotes } from './vaultSteps';

/** Rules bring terrains, a calendar brings seasons, and a key needs its map. Codes and backups leave this screen, so they come last. */
const ORDER = ['rules', 'map', 'key', 'tables', 'other'] as const;
type Placed = Step & { place: (typeof ORDER)[number] };

const MOST_IMPORTED = 50 * MB;
const MOST_TOGETHER = { files: 30, size: 100 * MB } as const;

/** By its first bytes, since a name can mislead, or else by what the phone takes it for. */
function isPicture({ file, bytes, text }: Source): boolean {
  return text === null && (file.type.startsWith('image/') || pictureKind(bytes) !== null);
}

function textStep(source: Source, guess: TextKind | null): Placed {
  const place = guess === 'map' || guess === 'key' ? guess : 'tables';
  return { name: source.file.name, place, preview: () => h(TextPreview, { source, guess }) };
}

function sheetStep({ name, text }: Sheet, guess: TextKind | null): Placed {
  return textStep({ file: new File([], name), bytes: new Uint8Array(), text }, guess);
}

/** Several sheets are one step, so that their tables can call each other. */
function tableSteps(name: string, sheets: Sheet[], noun: 'sheet' | 'file'): Placed[] {
  if (sheets.length < 2) return sheets.map((sheet) => sheetStep(sheet, null));
  const onKey = (sheet: Sheet): void => {
    steps.value = [sheetStep(sheet, 'key'), ...steps.value];
    sheets.splice(sheets.indexOf(sheet), 1);
  };
  return [{ name, place: 'tables', preview: () => h(TablePreview, { sheets: [...sheets], noun, onKey }) }];
}

function withNotes([first, ...others]: readonly Placed[], notes: string[]): Placed[] {
  return first ? [{ ...first, notes }, ...others] : [];
}

async function workbookSteps({ file, bytes }: Source): Promise<Placed[]> {
  const book = await readWorkbook(bytes);
  const all = book.filter(({ hidden }) => !hidden);
  // "Sheet1" names nothing.
  const sheets = all.map((sheet) =>
    all.length === 1 && /^\p{L}+ ?1$/u.test(sheet.name) ? { ...sheet, name: file.name } : sheet,
  );
  const keys = sheets.filter(({ text }) => isHexKey(text));
  const rest = sheets.filter((sheet) => !keys.includes(sheet));
  return withNotes(
    [...keys.map((sheet) => sheetStep(sheet, 'key')), ...tableSteps(file.name, rest, 'sheet')],
    workbookNotes(book),
  );
}

async function eachStepsOf(files: readonly File[], room: { bytes: number }, pace: Pace): Promise<Placed[]> {
  const all: Placed[] = [];
  for (const file of files) all.push(...(await stepsOf(file, room, pace).catch((error) => failed(file.name, error))));
  return all;
}

async function vaultSteps(
  { key, tables, others, notes }: VaultRead,
  room: { bytes: number },
  pace: Pace,
): Promise<Placed[]> {
  const all: Placed[] = [
    ...(key ? [{ ...key, place: 'key' as const }] : []),
    ...(await eachStepsOf(others, room, pace)),
    ...tableSteps(`${tables.length} files of tables`, tables, 'file'),
  ];
  return withNotes(all, notes);
}

async function stepsOf(file: File, room: { bytes: number }, pace: Pace): Promise<Placed[]> {
  const step = (place: Placed['place'], preview: Step['preview']): Placed[] => [{ name: file.name, place, preview }];
  if (file.size === 0) throw new ReadError('That file is empty.');
  // A backup can be far larger than the rest, and is never read into memory whole.
  if (await isBackup(file))
    return step('other', async () =>
      h((await import('../keeping/RestorePreview')).RestorePreview, { file, onDone: nextStep }),
    );
  if (file.size > MOST_IMPORTED)
    throw new ReadError(`That file is too large: the limit is ${megabytes(MOST_IMPORTED)} for anything but a backup.`);
  if (file.size > room.bytes)
    throw new ReadError(`Files chosen together can have ${megabytes(MOST_TOGETHER.size)}. Choose this one by itself.`);
  room.bytes -= file.size;
  const bytes = new Uint8Array(await file.arrayBuffer());
  const written = textOf(bytes);
  const source = { file, bytes, text: written && bareJson(written) };
  if (isZip(bytes)) {
    const vault = await zippedNotes(source, MOST_TOGETHER.files, pace);
    return vault ? vaultSteps(vault, room, pace) : workbookSteps(source);
  }
  const text = source.text ?? '';
  if (isProcedureFile(text))
    return step('rules', async () =>
      h((await import('./ProcedurePreview')).ProcedurePreview, { procedure: readProcedure(text) }),
    );
  const program = calendarProgram(text);
  if (program) return step('rules', async () => (await import('./CalendarPreview')).previewCalendar(text, program));
  if (isCodeText(text)) return step('other', () => previewCode(source));
  if (isPicture(source))
    return [{ name: file.name, place: 'map', worked: true, preview: () => previewPicture(source) }];
  if (isMapFile(source))
    return source.text === null ? step('map', () => previewMap(source)) : [textStep(source, 'map')];
  if (isNote(file.name) && !isHexKey(text) && isNamedForHex({ path: file.name, bytes })) {
    const key = await vaultKey([{ path: file.name, bytes }], pace);
    return [textStep({ ...source, text: key.text }, 'key')];
  }
  if (!isHexKey(tableText(bytes, source.text))) return [textStep(source, null)];
  const rest = tablesBesideKey(text);
  return [textStep(source, 'key'), ...(rest ? [textStep({ ...source, text: rest }, null)] : [])];
}

function failed(name: string, error: unknown): Placed[] {
  return [{ name, place: 'tables', preview: () => Promise.reject(error) }];
}

/** What there is to preview in the files, in the order in which it is best imported. */
export async function stepsFor(chosen: readonly File[], pace: Pace): Promise<Step[]> {
  const notes = chosen.filter(({ name }) => isNote(name));
  const files = chosen.filter(({ name }) => notes.length < 2 || !isNote(name));
  if (files.length > MOST_TOGETHER.files)
    return failed(
      `${chosen.length} files`,
      new ReadError(`Choose at most ${MOST_TOGETHER.files} files at once, not counting notes.`),
    );
  const room = { bytes: MOST_TOGETHER.size };
  const all: Placed[] = [];
  try {
    const vault = notes.length < 2 ? null : await chosenNotes(notes, MOST_TOGETHER.files - files.length, pace);
    if (vault) all.push(...(await vaultSteps(vault, room, pace)));
  } catch (error) {
    all.push(...failed(`${notes.length} notes`, error));
  }
  all.push(...(await eachStepsOf(files, room, pace)));
  return all.sort((a, b) => ORDER.indexOf(a.place) - ORDER.indexOf(b.place));
}
