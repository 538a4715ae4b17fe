import {
  BedDouble,
  Bookmark,
  CircleHelp,
  CloudSun,
  DoorOpen,
  Import,
  Library,
  NotebookPen,
  QrCode,
  ScrollText,
  Settings2,
  ShieldCheck,
  Split,
} from 'lucide-preact';
import type { JSX } from 'preact';
import { link, route } from '../../app/route';
import { campaign, group, isPlayer, opened } from '../../app/session';
import { characters } from '../../rules/sheets/members';
import { DaySheet } from '../day/DaySheet';
import { openStay } from '../day/sheets';
import { openSplit } from '../groups/sheets';
import { guidePart } from '../guide/parts';
import { openNote } from '../journal/NoteSheet';
import { ago } from '../keeping/when';
import { Row } from '../kit/Row';
import { openSheet } from '../kit/sheets';
import { openSite } from '../site/sheets';

export function Menu(): JSX.Element {
  const backedUpAt = opened.value?.backedUpAt;
  const note = <Row icon={<NotebookPen />} title="Write a note" onClick={() => openNote(group.value.day)} />;
  return (
    <>
      <small class="for-keyboards">
        With Ctrl or ⌘: <kbd>Enter</kbd> presses the big button, <kbd>Z</kbd> undoes, <kbd>Shift+Z</kbd> redoes and{' '}
        <kbd>K</kbd> searches.
      </small>
      {isPlayer.value ? (
        <div class="list">
          {note}
          <Row icon={<Bookmark />} title="What we are doing" to={link('threads')} />
        </div>
      ) : (
        <div class="list">
          <Row
            icon={<QrCode />}
            title="Players' phones"
            hint="Share by QR code, or show this screen"
            to={link('table')}
          />
          <Row icon={<Bookmark />} title="Threads" hint="Jobs, people, rumours, countdowns" to={link('threads')} />
          <Row
            icon={<CloudSun />}
            title="Change today"
            hint="Pace, weather, the clock"
            onClick={() => openSheet('Today', <DaySheet />)}
          />
          <Row
            icon={<DoorOpen />}
            title={group.value.site ? 'This site' : 'Go into a site'}
            hint="Dungeon turns, lights, wandering checks"
            onClick={openSite}
          />
          <Row icon={<BedDouble />} title="Stay or take lodgings" hint="One night or many days" onClick={openStay} />
          {characters(campaign.value).length > 1 && <Row icon={<Split />} title="Split up…" onClick={openSplit} />}
        </div>
      )}
      <div class="list">
        <Row icon={<Settings2 />} title="Settings" to={link('settings')} />
        <Row
          icon={<ShieldCheck />}
          title="Backups"
          value={backedUpAt ? `Last ${ago(backedUpAt)}` : 'None yet'}
          to={link('keeping')}
        />
        {!isPlayer.value && <Row icon={<Import />} title="Import" to="#/import" />}
        <Row icon={<ScrollText />} title="Rules" to={link('rules')} />
        <Row
          icon={<CircleHelp />}
          title="Guide to this screen"
          to={link('guide', guidePart(route.value.screen, isPlayer.value))}
        />
        <Row icon={<Library />} title="All campaigns" to="#/campaigns" />
      </div>
    </>
  );
}
