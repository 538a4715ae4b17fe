import type { JSX } from 'preact';
import { dayHeading, type JournalExport, secrecyTag } from '../../formats/journalMarkdown';
import { timeOfDay } from '../../model/words';
import type { threadsFor } from '../../rules/exchange/threadWords';

interface Props extends JournalExport {
  threads: ReturnType<typeof threadsFor>;
  note?: string | false;
}

export function PaperJournal({ title, days, threads, note }: Props): JSX.Element {
  return (
    <>
      <h1 dir="auto">{title}</h1>
      {note && <p class="faint">{note}</p>}
      {days.map((day, index) => (
        <section key={index}>
          <h2>{dayHeading(day)}</h2>
          <ol>
            {day.lines.map((line, at) => (
              <li key={at} class={`paper-line is-${line.topic}`}>
                <time>{timeOfDay(line.time)}</time>
                <p dir={line.topic === 'note' ? 'auto' : undefined}>
                  <span class="written">{line.text}</span>{' '}
                  {secrecyTag(line) && <span class="tag">{secrecyTag(line)}</span>}
                  {line.why && <small>{line.why}</small>}
                </p>
              </li>
            ))}
          </ol>
        </section>
      ))}
      {threads.length > 0 && <h2>Threads</h2>}
      {threads.map((thread, index) => (
        <section key={index}>
          <h3 dir="auto">{thread.title}</h3>
          {thread.parts.map((part, at) => (
            <p key={at} class="written" dir="auto">
              {part}
            </p>
          ))}
        </section>
      ))}
    </>
  );
}
