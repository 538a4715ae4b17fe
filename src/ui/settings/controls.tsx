import { type Signal, useSignal } from '@preact/signals';
import { Copy, Plus, Trash2 } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { go, link } from '../../app/route';
import { newId } from '../../device/ids';
import type { Campaign, Records } from '../../model/campaign';
import type { Settings } from '../../model/settings';
import { LIMITS, NameSchema } from '../../model/values';
import type { Command, Listed } from '../../rules/commands';
import { act, actUndoably, edit } from '../kit/act';
import { Form, TextField } from '../kit/fields';
import { Primary } from '../kit/Primary';
import { Screen } from '../kit/Screen';
import { closeSheet, openSheet, visit } from '../kit/sheets';

export type Tables = 'weatherTables' | 'encounterTables';
const PAGES = { weatherTables: 'weather', encounterTables: 'encounter-tables' } as const;

export function tableLink(list: Tables, id?: string): string {
  return id ? link('settings', PAGES[list], encodeURIComponent(id)) : link('settings', PAGES[list]);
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
export function revised<L extends Tables>(
  list: L,
  table: Records[L],
  change: (now: Records[L]) => Partial<Records[L]>,
): (campaign: Campaign) => Command {
  return (campaign) => {
    const now = (campaign[list][table.id] ?? table) as Records[L];
    return put(list, { ...now, ...change(now) });
  };
}

/** The rows with one replaced, or added when there is no index. */
export function withRow<T>(rows: readonly T[], row: T, index?: number): T[] {
  return index === undefined ? [...rows, row] : rows.map((other, at) => (at === index ? row : other));
}

export function chance(share: number, all: number): string {
  if (share === 0) return 'never';
  const percent = (100 * share) / all;
  return percent < 1 ? '<1%' : percent > 99 && share < all ? '>99%' : `${Math.round(percent)}%`;
}

/** A record being filled in on a sheet, and the way to change some of it. */
export function useDraft<T extends object>(first: T): [Signal<T>, (set: Partial<T>) => void] {
  const draft = useSignal(first);
  return [
    draft,
    (set) => {
      draft.value = { ...draft.value, ...set };
    },
  ];
}

interface EditorProps {
  /** Each resolves to true once saved. */
  onSave: () => Promise<boolean>;
  onDelete?: () => Promise<boolean>;
  action?: string;
  children: ComponentChildren;
}

/** A sheet's fields, saved together as one change. */
export function Editor({ onSave, onDelete, action = 'Save', children }: EditorProps): JSX.Element {
  const remove = (): void => {
    closeSheet();
    void onDelete?.();
  };
  return (
    <Form onSubmit={async () => (await onSave()) && closeSheet()}>
      {children}
      <div class="buttons">
        {onDelete && (
          <button type="button" class="button" onClick={remove}>
            Delete
          </button>
        )}
        <Primary inSheet>{action}</Primary>
      </div>
    </Form>
  );
}

export function Add({ children, onClick }: { children: string; onClick: () => void }): JSX.Element {
  return (
    <Primary onClick={onClick}>
      <Plus size={20} /> {children}
    </Primary>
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
    <Editor onSave={save} action={action}>
      <TextField
        label="Name"
        first
        value={name.value}
        schema={NameSchema}
        onCommit={(typed) => {
          name.value = typed;
        }}
      />
    </Editor>
  );
}

/** Asks for a name, adds a table like this one under it, and goes there. */
export function openNewTable<L extends Tables>(list: L, table: Records[L], action = 'Add the table'): void {
  openSheet('New table', <NewTable list={list} table={table} action={action} />);
}

/** Rename, copy and delete. */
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
        onCommit={(name) => edit(revised(list, table, () => ({ name }) as Partial<Records[L]>))}
      />
      <div class="buttons">
        <button type="button" class="button" onClick={() => openNewTable(list, copy, 'Make the copy')}>
          <Copy size={18} /> Copy table
        </button>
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
