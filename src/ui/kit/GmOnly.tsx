import { EyeOff } from 'lucide-preact';
import type { JSX } from 'preact';
import './styles/telling.css';

/** The one mark on whatever the players cannot see. It is `brief` after a few words that end a line which they can. */
export function GmOnly({ brief }: { brief?: boolean }): JSX.Element {
  if (brief) return <EyeOff size={12} class="gm-only" role="img" aria-label="GM only" />;
  return (
    <span class="tag gm-only">
      <EyeOff size={12} aria-hidden="true" />
      GM only
    </span>
  );
}
