import { BookOpen, Settings2, Sun, Users } from 'lucide-preact';
import type { JSX } from 'preact';
import { link, route } from '../../app/route';
import { Link } from '../kit/Link';

const TABS = [
  ['day', 'Day', Sun],
  ['party', 'Party', Users],
  ['journal', 'Journal', BookOpen],
  ['settings', 'Settings', Settings2],
] as const;

export function Tabs(): JSX.Element {
  return (
    <nav class="tabs">
      {TABS.map(([screen, name, Icon]) => (
        <Link key={screen} to={link(screen)} current={route.value.screen === screen}>
          <Icon size={21} />
          {name}
        </Link>
      ))}
    </nav>
  );
}
