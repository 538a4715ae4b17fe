import { ChevronRight } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { Link } from './Link';

interface Props {
  title: ComponentChildren;
  hint?: ComponentChildren;
  icon?: ComponentChildren;
  /** Shown at the far end. */
  value?: ComponentChildren;
  to?: string;
  onClick?: () => void;
}

/** One tappable line of a `.list`. */
export function Row({ title, hint, icon, value, to, onClick }: Props): JSX.Element {
  const content = (
    <>
      {icon}
      <span class="row-text">
        <span class="row-title">{title}</span>
        {hint && <small>{hint}</small>}
      </span>
      {value !== undefined && <span class="row-value">{value}</span>}
      {to && <ChevronRight class="faint" />}
    </>
  );
  return to ? (
    <Link to={to} class="row">
      {content}
    </Link>
  ) : (
    <button type="button" class="row" onClick={onClick}>
      {content}
    </button>
  );
}
