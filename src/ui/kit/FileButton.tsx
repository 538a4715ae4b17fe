import type { JSX } from 'preact';

interface Props {
  label: string;
  multiple?: boolean;
  onFile: (file: File, ...more: File[]) => unknown;
}

/** It has no `accept` filter, because iOS greys out the extensions that it does not know. */
export function FileButton({ label, multiple, onFile }: Props): JSX.Element {
  const take = async ({ currentTarget: input }: { currentTarget: HTMLInputElement }): Promise<void> => {
    const [file, ...more] = input.files ?? [];
    if (file) await onFile(file, ...more);
    // So that the same file can be chosen again.
    input.value = '';
  };
  return (
    <label class="button file">
      {label}
      <input type="file" multiple={multiple} onChange={take} />
    </label>
  );
}
