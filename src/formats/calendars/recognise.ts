const SIGNS = {
  'Fantasy-Calendar': /"static_data"\s*:/,
  Calendarium: /"static"\s*:\s*\{/,
  'Simple Calendar': /"(numberOfDays|numberOfLeapYearDays)"\s*:/,
};
export type CalendarProgram = keyof typeof SIGNS;

/** The program whose calendar this is, if it is one. */
export function calendarProgram(text: string): CalendarProgram | undefined {
  if (!/^\s*[[{]/.test(text) || !/"(months|timespans|monthSettings)"\s*:/.test(text)) return undefined;
  return (Object.keys(SIGNS) as CalendarProgram[]).find((program) => SIGNS[program].test(text));
}
