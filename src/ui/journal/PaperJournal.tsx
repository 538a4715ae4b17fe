import type { JSX } from 'preact';
import type { JournalExport } from '../../formats/journalMarkdown';
import { timeOfDay } from '../../model/words';

export function PaperJournal({ title, days, note }: JournalExport & { note?: string | false }): JSX.Element {
  return (
    <>
      <h1 dir="auto">{title}</h1>
      {note && <p class="faint">{note}</p>}
      {days.map(({ day, lines }) => (
        <section key={day}>
          <h2>Day {day}</h2>
          <ol>
            {lines.map(({ time, topic, text, why, only }, at) => (
              <li key={at} class={`paper-line is-${topic}`}>
                <time>{timeOfDay(time)}</time>
                <p dir="auto">
                  <span class="written">{text}</span> {only === 'gm' && <span class="tag">GM only</span>}
                  {why && <small>{why}</small>}
                </p>
              </li>
            ))}
          </ol>
        </section>
      ))}
    </>
  );
}
