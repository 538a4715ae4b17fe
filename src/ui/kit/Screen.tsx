import { ChevronLeft } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { route } from '../../app/route';
import { GM_PARTS } from '../guide/parts';
import { Link } from './Link';

interface Props {
  title?: string;
  /** The address of the screen above this one. */
  back?: string;
  /** Stays under the thumb while the rest scrolls. */
  primary?: ComponentChildren;
  children: ComponentChildren;
}

/** Inside a campaign the menu has it. */
function GuideLink(): JSX.Element | null {
  const { key, screen } = route.value;
  return key || !Object.hasOwn(GM_PARTS, screen) ? null : (
    <Link to={`#/guide/${GM_PARTS[screen]}`} class="button quiet to-guide">
      Guide
    </Link>
  );
}

export function Screen({ title, back, primary, children }: Props): JSX.Element {
  return (
    <main class="screen" tabIndex={-1}>
      <div class="scroll stack">
        {title && (
          <div class="title">
            {back && (
              <Link to={back} class="icon" label="Back">
                <ChevronLeft />
              </Link>
            )}
            <h2 tabIndex={-1} data-anchor>
              {title}
            </h2>
            <GuideLink />
          </div>
        )}
        {children}
      </div>
      {primary && <div class="thumb">{primary}</div>}
    </main>
  );
}

interface SectionProps {
  title: string;
  /** 2 on a screen that has no title of its own. */
  level?: 2 | 3;
  aside?: ComponentChildren;
  children: ComponentChildren;
}

export function Section({ title, level = 3, aside, children }: SectionProps): JSX.Element {
  return (
    <section class="stack tight">
      <div class="section-top">
        {level === 2 ? <h2>{title}</h2> : <h3>{title}</h3>}
        {aside}
      </div>
      {children}
    </section>
  );
}
