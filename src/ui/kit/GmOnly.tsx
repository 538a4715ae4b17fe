import { EyeOff } from 'lucide-preact';
import type { JSX } from 'preact';
import './telling.css';

/** The one mark on whatever the players cannot see. */
export function GmOnly(): JSX.Element {
  return (
    <span class="tag gm-only">
      <EyeOff size={12} aria-hidden="true" />
      GM only
    </span>
  );
}
