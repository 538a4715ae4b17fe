import { Plus } from 'lucide-preact';
import type { JSX } from 'preact';

export function Add({ what, onClick }: { what: string; onClick: () => void }): JSX.Element {
  return (
    <button type="button" class="button quiet" aria-label={`Add ${what}`} onClick={onClick}>
      <Plus size={18} /> Add
    </button>
  );
}
