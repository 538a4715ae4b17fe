import { useSignal } from '@preact/signals';
import { ChevronLeft, ChevronRight } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { journalIndex } from '../../app/journal';
import { link } from '../../app/route';
import { campaign, group } from '../../app/session';
import { timeOfDay } from '../../model/words';
import type { Calendar } from '../../model/world/calendar';
import { dateOf, longDate, monthAround, moonPhase, reckoningOn, seasonOn } from '../../model/world/calendar';
import { nextDue } from '../../model/world/countdown';
import { countdownName } from '../../rules/day/countdowns';
import { Opener } from '../day/Step';
import { GmOnly } from '../kit/GmOnly';
import { Primary } from '../kit/Primary';
import { setter } from '../kit/setter';
import { visit } from '../kit/sheets';
import { CountdownRows } from './Countdowns';
import { isGmOnly, knownCountdowns } from './dates';
import { openCountdown } from './sheets';
import './month.css';
import type { Thread } from '../../model/world/thread';

function moonsOn({ moons }: Calendar, day: number): string[] {
  return moons.flatMap((moon) =>
    ['full', 'new'].includes(moonPhase(moon, day)) ? `${moon.name} is ${moonPhase(moon, day)}` : [],
  );
}

function dueOn(day: number): Thread[] {
  return knownCountdowns().filter((countdown) => nextDue(countdown, day) === day);
}

function Month({ calendar }: { calendar: Calendar }): JSX.Element {
  const { day: today } = group.value;
  const picked = useSignal(today);
  const written = useSignal<number[]>([]);
  useLayoutEffect(() => void journalIndex().then(setter(written), console.warn), []);
  const day = picked.value;
  const { month, year } = dateOf(calendar, day);
  const [first, last] = monthAround(calendar, day);
  const week = month.feast ? [] : reckoningOn(calendar, day).weekdays;
  const season = seasonOn(calendar, day);
  const facts = [
    day >= 1 && `Day ${day}`,
    season && `${season.name}, light from ${timeOfDay(season.sunrise)} to ${timeOfDay(season.sunset)}`,
  ];
  return (
    <>
      <div class="title month-top">
        <button type="button" class="icon" aria-label="The month before" onClick={() => setter(picked)(first - 1)}>
          <ChevronLeft />
        </button>
        <h3 aria-live="polite">
          <bdi>{month.name}</bdi>, year {year}
        </h3>
        <button type="button" class="icon" aria-label="The month after" onClick={() => setter(picked)(last + 1)}>
          <ChevronRight />
        </button>
      </div>
      <div class={`month ${week.length > 0 && week.length <= 7 ? 'in-weeks' : ''}`} style={{ '--week': week.length }}>
        {week.length <= 7 &&
          week.map((name, at) => (
            <small key={at} aria-hidden="true">
              {[...name].slice(0, 2).join('')}
            </small>
          ))}
        {Array.from({ length: last - first + 1 }, (_, at) => {
          const [one, { date, weekday }] = [first + at, dateOf(calendar, first + at)];
          const moon = calendar.moons
            .map((each) => ({ full: '○', new: '●', waxing: '', waning: '' })[moonPhase(each, one)])
            .join('');
          const marks = [
            dueOn(one).length > 0 && 'due',
            written.value.includes(one) && 'written',
            one === today && 'today',
          ].filter(Boolean);
          return (
            <button
              key={one}
              type="button"
              class={marks.join(' ')}
              style={{ '--weekday': at === 0 && weekday !== null ? weekday + 1 : 'auto' }}
              aria-label={[
                `${date} ${month.name}`,
                ...dueOn(one).map(({ name }) => name),
                ...moonsOn(calendar, one),
                ...marks.filter((mark) => mark !== 'due'),
              ].join(', ')}
              aria-pressed={one === day}
              onClick={() => setter(picked)(one)}
            >
              {date}
              <i>{`${dueOn(one).length > 0 ? '◆' : ''}${moon}`}</i>
            </button>
          );
        })}
      </div>
      <div class="card stack tight" role="status">
        <b>{longDate(calendar, day)}</b>
        <small>
          {[...facts, ...calendar.moons.map((moon) => `${moon.name}: ${moonPhase(moon, day)}`)]
            .filter(Boolean)
            .join(' · ')}
        </small>
        {dueOn(day).map((countdown) => (
          <p key={countdown.id}>
            ◆ {countdownName(campaign.value, countdown)} {isGmOnly(countdown) && <GmOnly />}
          </p>
        ))}
      </div>
      <div class="buttons">
        {written.value.includes(day) && <Opener open={() => visit(link('journal', String(day)))}>Read the day</Opener>}
        <Opener open={() => openCountdown(day > today ? { day } : {})}>
          {day > today ? 'A countdown to it…' : 'A countdown…'}
        </Opener>
        <Opener open={() => visit(link('settings', 'calendar'))}>Edit the calendar</Opener>
      </div>
    </>
  );
}

/** The month, where there is a calendar, and everything that is coming. */
export function Almanac(): JSX.Element {
  const { settings, player } = campaign.value;
  return (
    <>
      {settings.calendar && <Month calendar={settings.calendar} />}
      {player.table?.sky?.moons && player.table.party.day === group.value.day && <p>{player.table.sky.moons}</p>}
      <CountdownRows among={knownCountdowns()} />
      {!settings.calendar && (
        <Primary inSheet onClick={() => openCountdown()}>
          New countdown
        </Primary>
      )}
    </>
  );
}
