import { useSignal } from '@preact/signals';
import { CircleCheck, CircleDashed, TriangleAlert } from 'lucide-preact';
import type { JSX } from 'preact';
import { CHECKS, type Check, type Finding, reportOf, SHARING, tryOut } from '../../app/keeping/phoneCheck';
import { link, route } from '../../app/route';
import { canShareFiles } from '../../device/share';
import { Primary } from '../kit/Primary';
import { Screen } from '../kit/Screen';
import { toast } from '../kit/toast';
import './keeping.css';

const UNTRIED: ReadonlyMap<Check, Finding | null> = new Map([...CHECKS, SHARING].map((check) => [check, null]));

function Result({ name, found, trying }: { name: string; found: Finding | null; trying: boolean }): JSX.Element {
  const [Icon, word, look] = !found
    ? [CircleDashed, 'Not tried', 'untried']
    : found.remedy
      ? [TriangleAlert, 'Needs attention', '']
      : [CircleCheck, 'Works', 'safe'];
  return (
    <li class={`safety ${look}`}>
      <Icon role="img" aria-label={word} />
      <p>
        <b>{name}</b> <small>{found?.saw ?? (trying && 'Trying…')}</small>{' '}
        {found?.remedy && <small class="remedy">{found.remedy}</small>}
      </p>
    </li>
  );
}

export function CheckScreen(): JSX.Element {
  const findings = useSignal(UNTRIED);
  const started = useSignal(false);
  const run = async (check: Check): Promise<void> => {
    const found = await tryOut(check);
    findings.value = new Map(findings.value).set(check, found);
  };
  const start = (): void => {
    [findings.value, started.value] = [UNTRIED, true];
    for (const check of canShareFiles() ? CHECKS : UNTRIED.keys()) void run(check);
  };
  const report = reportOf(findings.value);
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(report);
      toast('Copied. It says nothing of your campaigns.');
    } catch {
      toast('This browser would not copy it. Open The report, and copy it from there.');
    }
  };
  const [label, next] = !started.value
    ? ['Start the check', start]
    : findings.value.get(SHARING) || !canShareFiles()
      ? ['Copy the report', copy]
      : ['Try sharing', () => run(SHARING)];
  const all = [...findings.value.values()];
  const failed = all.filter((found) => found?.remedy).length;
  return (
    <Screen
      title="Check this phone"
      back={route.value.key ? link('settings') : '#/keeping'}
      primary={<Primary onClick={next}>{label}</Primary>}
    >
      <p role="status">
        {all.includes(null)
          ? 'It tries what a game needs, and changes no campaign. The phone may ask about the camera.'
          : failed > 0
            ? `${failed} of ${all.length} ${failed === 1 ? 'needs' : 'need'} attention.`
            : 'This phone is ready for the table.'}
      </p>
      <ul class="card stack tight checks">
        {[...findings.value].map(([check, found]) => (
          <Result key={check.name} name={check.name} found={found} trying={started.value && check !== SHARING} />
        ))}
      </ul>
      {started.value && (
        <>
          <button type="button" class="button" onClick={start}>
            Check again
          </button>
          <details>
            <summary>The report</summary>
            <textarea readOnly rows={10} aria-label="The report" value={report} />
          </details>
        </>
      )}
    </Screen>
  );
}
