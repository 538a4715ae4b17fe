import type { JSX } from 'preact';

/** It has no `accept` filter, because iOS greys out the extensions that it does not know. */
export function FileButton({ label, onFile }: { label: string; onFile: (file: File) => unknown }): JSX.Element {
  const take = async ({ currentTarget: input }: { currentTarget: HTMLInputElement }): Promise<void> => {
    const [file] = input.files ?? [];
    if (file) await onFile(file);
    // So that the same file can be chosen again.
    input.value = '';
  };
  return (
    <label class="button file">
      {label}
      <input type="file" onChange={take} />
    </label>
  );
}
