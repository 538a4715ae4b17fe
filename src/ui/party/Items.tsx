import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { campaign, isPlayer, rules } from '../../app/session';
import { newId } from '../../device/ids';
import { inOrder, itemsOf } from '../../model/campaign';
import { storesOf } from '../../model/groups';
import { type Item, ItemSchema, isPurse } from '../../model/party/creature';
import { AmountSchema, BalanceSchema, type Id, ONE } from '../../model/values';
import { amount } from '../../model/words';
import { newSupply } from '../../rules/sheets/presets';
import { dailyNeed, mildDays, takesConsumableTag, unitOf } from '../../rules/sheets/stock';
import { Add } from '../kit/Add';
import { act, actUndoably, edit, playToday, saveOnClose } from '../kit/act';
import { Chips, Select, Toggle } from '../kit/choices';
import { Form, NumberField, TextField } from '../kit/fields';
import { Primary } from '../kit/Primary';
import { Section } from '../kit/Screen';
import { fieldSetter } from '../kit/setter';
import { closeSheet, openSheet } from '../kit/sheets';
import { showsPurse } from './Burden';

const FIELDS = ItemSchema.entries;

const KINDS = [
  ['food', 'Food'],
  ['water', 'Water'],
  ['feed', 'Feed'],
  ['gear', 'Other'],
] as const;

function amountSchema(item: Item): typeof AmountSchema | typeof BalanceSchema {
  return isPurse(item) ? BalanceSchema : AmountSchema;
}

function ItemForm({ item: first, isNew }: { item: Item; isNew?: boolean }): JSX.Element {
  const draft = useSignal(first);
  const stepped = useRef(true);
  const item = draft.value;
  const { creatures, vehicles } = campaign.value;
  const holders = [
    ...inOrder(creatures),
    ...(isPlayer.value ? [] : [...inOrder(vehicles), { id: storesOf(campaign.value), name: 'Party stores' }]),
  ].map(({ id, name }) => [id, name] as const);
  const setKind = (kind: Item['kind']): void => {
    const usual = (of: Item['kind']): string =>
      of === 'gear' ? '' : newSupply(rules.value, item.id, item.owner, of, 0).name;
    draft.value = {
      ...item,
      kind,
      unit: kind === 'gear' ? '' : unitOf(rules.value, kind),
      name: item.name === usual(item.kind) ? usual(kind) : item.name,
    };
  };
  const save = async (): Promise<boolean> => {
    const saved = draft.value;
    const set = Object.fromEntries(
      Object.entries(saved).filter(([field, value]) => first[field as keyof Item] !== value),
    );
    return isNew
      ? act({ type: 'addItem', item: saved })
      : Object.keys(set).length === 0 || act({ type: 'editItem', id: item.id, set, isStep: stepped.current });
  };
  const remove = (): void => {
    closeSheet();
    void actUndoably({ type: 'remove', in: 'items', id: item.id }, `Removed ${first.name}.`);
  };
  return (
    <Form onSubmit={async () => (await save()) && closeSheet()} onClose={() => saveOnClose(save)}>
      <Chips
        bare
        label="Kind"
        options={KINDS}
        value={item.kind}
        onPick={setKind}
        hint={
          item.kind !== 'gear' && `One unit counts as ${item.kind === 'water' ? 'a gallon' : 'a pound, or one ration'}.`
        }
      />
      <div class="pair">
        <TextField label="Name" value={item.name} schema={FIELDS.name} onCommit={fieldSetter(draft, 'name')} />
        <TextField label="Unit" value={item.unit} schema={FIELDS.unit} onCommit={fieldSetter(draft, 'unit')} />
        <NumberField
          decimal
          label="Amount"
          value={item.amount}
          schema={amountSchema(item)}
          onCommit={(to, isStep) => {
            stepped.current &&= isStep;
            draft.value = { ...draft.value, amount: to, full: Math.max(to, draft.value.full) };
          }}
        />
        {item.kind !== 'gear' && (
          <NumberField
            decimal
            label="When full"
            value={item.full}
            schema={FIELDS.full}
            onCommit={(full) =>
              full < draft.value.amount ? 'This cannot be less than the amount.' : fieldSetter(draft, 'full')(full)
            }
          />
        )}
      </div>
      {item.kind === 'gear' && campaign.value.settings.load && (
        <NumberField
          decimal
          label="Each weighs, lb"
          value={item.weight}
          schema={FIELDS.weight}
          onCommit={fieldSetter(draft, 'weight')}
        />
      )}
      {item.kind === 'gear' && !isPurse(item) && showsPurse(item.owner) && (
        <NumberField
          decimal
          label={`Each is worth, ${campaign.value.settings.coin}`}
          value={item.value ?? 0}
          schema={AmountSchema}
          onCommit={fieldSetter(draft, 'value')}
        />
      )}
      {takesConsumableTag(campaign.value, item) && (
        <Toggle
          label="Consumable"
          hint="Once it is empty, a Supply Check may find one more use"
          value={item.consumable}
          onChange={fieldSetter(draft, 'consumable')}
        />
      )}
      <Select label="Carried by" options={holders} value={item.owner} onPick={fieldSetter(draft, 'owner')} />
      <div class="pair">
        {!isNew && (
          <button type="button" class="button" data-discard onClick={remove}>
            Remove
          </button>
        )}
        <Primary inSheet>{isNew ? 'Add' : 'Save'}</Primary>
      </div>
    </Form>
  );
}

/** How long it would last the creature that carries it. */
function daysIn({ owner, kind, amount: held }: Item): string {
  const creature = campaign.value.creatures[owner];
  const need = creature && kind !== 'gear' ? dailyNeed(campaign.value, creature, kind) : 0;
  return need > 0 ? ` · ${mildDays(campaign.value, Math.floor(held / need))}` : '';
}

function ItemRow({ item }: { item: Item }): JSX.Element {
  const { id, name, unit, full, consumable } = item;
  return (
    <li class="item">
      <button type="button" class="row-text" onClick={() => openSheet(name, <ItemForm item={item} />)}>
        <bdi class="row-title">{name}</bdi>
        <small>
          {item.foraged || item.kind === 'gear' ? unit : `${amount(item.amount)} of ${amount(full)} ${unit}`}
          {daysIn(item)} {consumable && takesConsumableTag(campaign.value, item) && <span class="tag">Consumable</span>}
        </small>
      </button>
      <NumberField
        bare
        decimal
        label={`${name}, amount`}
        value={item.amount}
        schema={amountSchema(item)}
        onCommit={(to, isStep) => edit({ type: 'editItem', id, set: { amount: to }, isStep })}
      />
      {rules.value.supplies.allowsCheck?.(campaign.value, item) && (
        <button type="button" class="button" onClick={() => playToday({ type: 'supplyCheck', item: id })}>
          Make a Supply Check
        </button>
      )}
    </li>
  );
}

/** A purse in its owner's hands is shown as the purse. */
function hasOwnField({ id, owner }: Item): boolean {
  return showsPurse(owner) && id === `${owner}.purse`;
}

export function listedItems(owner: Id): Item[] {
  return itemsOf(campaign.value, owner).filter((item) => (!item.foraged || item.amount > 0) && !hasOwnField(item));
}

export function openNewItem(owner: Id): void {
  openSheet('Add an item', <ItemForm isNew item={newSupply(rules.value, newId(6), owner, 'food', ONE)} />);
}

export function Items({ title, level, owner }: { title: string; level?: 2 | 3; owner: Id }): JSX.Element {
  const items = listedItems(owner);
  return (
    <Section title={title} level={level} aside={<Add what="an item" onClick={() => openNewItem(owner)} />}>
      {items.length > 0 && (
        <ul class="list">
          {items.map((item) => (
            <ItemRow key={item.id} item={item} />
          ))}
        </ul>
      )}
    </Section>
  );
}
