import { BedDouble, CloudSun, Eye, Hourglass, Library, NotebookPen, ScrollText, Swords } from 'lucide-preact';
import type { JSX } from 'preact';
import { link } from '../../app/route';
import { party } from '../../app/session';
import { DaySheet } from '../day/DaySheet';
import { openCallCheck, openPassTime, openStay } from '../day/sheets';
import { openNote } from '../journal/NoteSheet';
import { playToday } from '../kit/act';
import { Row } from '../kit/Row';
import { openSheet } from '../kit/sheets';

export function Menu(): JSX.Element {
  return (
    <>
      <div class="list">
        <Row icon={<Hourglass />} title="Pass time" hint="A fight, a conversation" onClick={openPassTime} />
        <Row icon={<NotebookPen />} title="Write a note" onClick={() => openNote(party.value.day)} />
        <Row
          icon={<CloudSun />}
          title="Change today"
          hint="Pace, weather, wind, the clock"
          onClick={() => openSheet('Today', <DaySheet />)}
        />
        <Row
          icon={<Swords />}
          title="Call an encounter"
          hint="Draw from the table now"
          onClick={() => playToday({ type: 'callEncounter' })}
        />
        <Row icon={<Eye />} title="Call for a check" hint="To notice a secret" onClick={openCallCheck} />
        <Row icon={<BedDouble />} title="Stay or take lodgings" hint="One night or many days" onClick={openStay} />
      </div>
      <div class="list">
        <Row icon={<ScrollText />} title="Rules" to={link('rules')} />
        <Row icon={<Library />} title="All campaigns" to="#/campaigns" />
      </div>
    </>
  );
}
