import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { newId } from '../../device/ids';
import { type Project, ProjectSchema } from '../../model/party/creature';
import { type Id, ONE } from '../../model/values';
import { act, saveOnClose } from '../kit/act';
import { Toggle } from '../kit/choices';
import { Form, NumberField, TextField } from '../kit/fields';
import { Primary } from '../kit/Primary';
import { fieldSetter } from '../kit/setter';
import { closeSheet } from '../kit/sheets';

export interface ProjectProps {
  crafter: Id;
  /** With an id, a project to change. */
  first: Partial<Project>;
  onSaved?: (id: Id) => unknown;
}

export function ProjectForm({ crafter, first, onSaved }: ProjectProps): JSX.Element {
  const project = useSignal<Project>({ id: newId(6), name: '', magic: false, daysLeft: 5 * ONE, ...first });
  const { id, name, magic, daysLeft } = project.value;
  const store = async (change: (projects: Project[]) => Project[]): Promise<boolean> => {
    const saved = await act((now) => ({
      type: 'editCreature',
      id: crafter,
      set: { projects: change(now.creatures[crafter]?.projects ?? []) },
    }));
    return saved;
  };
  const save = async (): Promise<boolean> => {
    const saved = await store((all) =>
      first.id ? all.map((own) => (own.id === id ? project.value : own)) : [...all, project.value],
    );
    if (saved) onSaved?.(id);
    return saved;
  };
  return (
    <Form onSubmit={async () => (await save()) && closeSheet()} onClose={() => saveOnClose(save)}>
      <TextField
        first={!first.id}
        label="What is being made"
        value={name}
        schema={ProjectSchema.entries.name}
        onCommit={fieldSetter(project, 'name')}
      />
      <NumberField
        decimal
        step={0.5}
        label="Days of work left"
        hint="An evening's crafting does half a day."
        value={daysLeft}
        schema={ProjectSchema.entries.daysLeft}
        onCommit={fieldSetter(project, 'daysLeft')}
      />
      <Toggle label="A magic item" value={magic} onChange={fieldSetter(project, 'magic')} />
      <div class="pair">
        {first.id && (
          <button
            type="button"
            class="button"
            data-discard
            onClick={async () => (await store((all) => all.filter((own) => own.id !== id))) && closeSheet()}
          >
            Remove
          </button>
        )}
        <Primary inSheet>Save</Primary>
      </div>
    </Form>
  );
}
