import { type Signal, useSignal } from '@preact/signals';
import { Copy, Trash2 } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { go, link } from '../../app/route';
import { rules } from '../../app/session';
import { newId } from '../../device/ids';
import { type Campaign, inOrder, type Records, type Scene } from '../../model/campaign';
import type { Settings } from '../../model/settings';
import { LIMITS, NameSchema, whole } from '../../model/values';
import type { Command } from '../../rules/engine/commands';
import type { Listed } from '../../rules/play/edits';
import { act, actUndoably, edit, saveOnClose } from '../kit/act';
import type { Option } from '../kit/choices';
import { Form, NumberField, TextField } from '../kit/fields';
import { Primary } from '../kit/Primary';
import { Screen } from '../kit/Screen';
import { setter } from '../kit/setter';
import { closeSheet, openSheet, visit } from '../kit/sheets';
import { ExportTables, type Tables } from './TableFiles';

export const PAGES = { weatherTables: 'weather', encounterTables: 'encounter-tables' } as const;
export const TIMES = [
  ['any', 'Day and night'],
  ['day', 'Day'],
  ['night', 'Night'],
] as const;

/** Everywhere that a table can belong to. */
export function places({ terrains }: Campaign): Option<string>[] {
  return [['road', 'Road'], ...inOrder(terrains).map(({ id, name }) => [id, name] as const)];
}

export function tableLink(list: Tables, id?: string): string {
  return id ? link('settings', PAGES[list], encodeURIComponent(id)) : link('settings', PAGES[list]);
}

/** Whether the campaign's ruleset has this setting. Only for those that are not common to every ruleset. */
export function hasSetting(setting: keyof Settings): boolean {
  return rules.value.settings.own.includes(setting);
}

/** For chips and switches, which have no place for a message. */
export function choose(set: Partial<Settings>): Promise<boolean> {
  return act({ type: 'settings', set });
}

/** For fields. A part of a nested setting is merged into the settings as they stand when its turn comes. */
export function enter(change: (settings: Settings) => Partial<Settings>): Promise<string | null> {
  return edit(({ settings }) => ({ type: 'settings', set: change(settings) }));
}

export function put<L extends Listed>(list: L, value: Records[L]): Command {
  return { type: 'putListed', in: list, value } as Command;
}

/** Changes a table as it stands when its turn comes, so that a field's edit and the tap that left it both count. */
export function editTable<L extends Tables>(
  list: L,
  table: Records[L],
  change: (now: Records[L]) => Partial<Records[L]>,
): (campaign: Scene) => Command {
  return (campaign) => {
    const now = (campaign[list][table.id] ?? table) as Records[L];
    return put(list, { ...now, ...change(now) });
  };
}

/** The rows with one replaced, or added when there is no index, and put at its place if it has one. */
export function withRow<T>(rows: readonly T[], row: T, index = rows.length, place = index): T[] {
  const others = rows.filter((_, at) => at !== index);
  return [...others.slice(0, place), row, ...others.slice(place)];
}

/** Where a row stands among so many. */
export function RowPlace({ place, of }: { place: Signal<number>; of: number }): JSX.Element | null {
  return of < 2 ? null : (
    <NumberField
      label={`Place in the list, of ${of}`}
      value={place.value + 1}
      schema={whole('The place', 1, of)}
      onCommit={(typed) => setter(place)(typed - 1)}
    />
  );
}

export function chance(share: number, all: number): string {
  if (share === 0) return 'never';
  const percent = (100 * share) / all;
  return percent < 1 ? '<1%' : percent > 99 && share < all ? '>99%' : `${Math.round(percent)}%`;
}

interface EditorProps {
  /** Each resolves to true once saved. */
  onSave: () => Promise<boolean>;
  onDelete?: () => Promise<boolean>;
  action?: string;
  /** Closing the sheet saves nothing, and only remembers what was typed. */
  onlyOnSubmit?: boolean;
  children: ComponentChildren;
}

/** A sheet's fields, saved together as one change. */
export function Editor({ onSave, onDelete, action = 'Save', onlyOnSubmit, children }: EditorProps): JSX.Element {
  const remove = (): void => {
    closeSheet();
    void onDelete?.();
  };
  return (
    <Form
      onSubmit={async () => (await onSave()) && closeSheet()}
      onClose={onlyOnSubmit ? undefined : () => saveOnClose(onSave)}
    >
      {children}
      <div class="buttons">
        {onDelete && (
          <button type="button" class="button" data-discard onClick={remove}>
            Delete
          </button>
        )}
        <Primary inSheet>{action}</Primary>
      </div>
    </Form>
  );
}

function NewTable<L extends Tables>({
  list,
  table,
  action,
}: {
  list: L;
  table: Records[L];
  action: string;
}): JSX.Element {
  const name = useSignal(table.name);
  const save = async (): Promise<boolean> => {
    const id = newId();
    const saved = await act(put(list, { ...table, id, name: name.value }));
    if (saved) visit(tableLink(list, id));
    return saved;
  };
  return (
    <Editor onSave={save} action={action} onlyOnSubmit>
      <TextField label="Name" first value={name.value} schema={NameSchema} onCommit={setter(name)} />
    </Editor>
  );
}

/** Asks for a name, adds a table like this one under it, and goes there. */
export function openNewTable<L extends Tables>(list: L, table: Records[L], action = 'Add the table'): void {
  openSheet('New table', <NewTable list={list} table={table} action={action} />);
}

/** Rename, copy, export and delete. */
export function TableUpkeep<L extends Tables>({ list, table }: { list: L; table: Records[L] }): JSX.Element {
  const copy = { ...table, name: `Copy of ${table.name}`.slice(0, LIMITS.name) };
  const remove = (): void => {
    go(tableLink(list), true);
    void actUndoably({ type: 'remove', in: list, id: table.id }, `Deleted ${table.name}.`);
  };
  return (
    <>
      <TextField
        label="Table name"
        value={table.name}
        schema={NameSchema}
        onCommit={(name) => edit(editTable(list, table, () => ({ name }) as Partial<Records[L]>))}
      />
      <div class="buttons">
        <button type="button" class="button" onClick={() => openNewTable(list, copy, 'Make the copy')}>
          <Copy size={18} /> Copy table
        </button>
        <ExportTables list={list} only={table} />
        <button type="button" class="button" onClick={remove}>
          <Trash2 size={18} /> Delete table
        </button>
      </div>
    </>
  );
}

export function MissingTable({ list }: { list: Tables }): JSX.Element {
  return (
    <Screen title="No such table" primary={<Primary onClick={() => go(tableLink(list), true)}>See the tables</Primary>}>
      <p class="empty">This table was deleted, or its making was undone.</p>
    </Screen>
  );
}
