import type { JSX } from 'preact';
import { toast } from './toast';

interface Props {
  label: string;
  multiple?: boolean;
  onFile: (file: File, ...more: File[]) => unknown;
}

/** A larger file is past every limit but a backup's, and is left where it is. */
const MOST_HELD = 200_000_000;

/** Chrome on Android refuses a second reading of a file from Drive, so the one reading is made here. */
async function copyToMemory(file: File): Promise<File> {
  return file.size > MOST_HELD ? file : new File([await file.arrayBuffer()], file.name, { type: file.type });
}

/** It has no `accept` filter, because iOS greys out the extensions that it does not know. */
export function FileButton({ label, multiple, onFile }: Props): JSX.Element {
  const take = async ({ currentTarget: input }: { currentTarget: HTMLInputElement }): Promise<void> => {
    const [file, ...more] = await Promise.all([...(input.files ?? [])].map(copyToMemory)).catch(() => {
      toast('That file could not be read. Save a copy to this phone, and choose that.');
      return [];
    });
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
