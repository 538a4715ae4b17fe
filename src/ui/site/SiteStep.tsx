import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { campaign, group } from '../../app/session';
import { newId } from '../../device/ids';
import { TurnsSchema } from '../../model/party/site';
import type { Id } from '../../model/values';
import { amount, count, duration } from '../../model/words';
import { fuel, startTimer } from '../../rules/play/siteEdits';
import { turnLength, turnsToCheck } from '../../rules/travel/sites/site';
import { Choice, Opener, Step } from '../day/Step';
import { priceOf } from '../day/travel/price';
import { actBy, play } from '../kit/act';
import { Chips } from '../kit/choices';
import { Form } from '../kit/Form';
import { NumberField } from '../kit/fields';
import { Primary } from '../kit/Primary';
import { Row } from '../kit/Row';
import { setter } from '../kit/setter';
import { closeSheet, openSheet } from '../kit/sheets';
import { openSite, openTimers } from './sheets';
import { TimerList } from './Timers';

const LIGHTS = [
  { name: 'Torch', turns: 6 },
  { name: 'Lantern', turns: 24 },
] as const;

function LightSheet(): JSX.Element {
  const now = campaign.value;
  const kind = useSignal(0);
  const { name, turns } = LIGHTS[kind.value] ?? LIGHTS[0];
  const burns = turns * turnLength(now);
  const light = (item?: Id): void => {
    closeSheet();
    void actBy((draft) =>
      startTimer(draft, { id: newId(), name, left: burns, light: { burns, ...(item && { item }) } }),
    );
  };
  return (
    <>
      <Chips
        bare
        label="Light"
        options={LIGHTS.map((one, index) => [index, `${one.name} · ${one.turns} turns`] as const)}
        value={kind.value}
        onPick={setter(kind)}
      />
      <p class="label">Tap what it uses up</p>
      <div class="list">
        {fuel(now).map((item) => (
          <Row
            key={item.id}
            title={item.name}
            hint={(now.creatures[item.owner] ?? now.vehicles[item.owner])?.name ?? 'Party stores'}
            value={amount(item.amount)}
            onClick={() => light(item.id)}
          />
        ))}
        <Row title="Nothing from the packs" onClick={() => light()} />
      </div>
    </>
  );
}

function TurnsSheet(): JSX.Element {
  const turns = useSignal(3);
  const { risks } = priceOf(campaign.value, { type: 'turns', turns: turns.value });
  return (
    <Form onSubmit={() => play({ type: 'turns', turns: turns.value })}>
      <Chips
        bare
        label="How many"
        options={[2, 3, 6, 12].map((some) => [some, `${some} turns`] as const)}
        value={turns.value}
        onPick={setter(turns)}
      />
      <NumberField
        label="Turns"
        hint={['Stops for an encounter, a timer or a guttering light', ...risks].join(' · ')}
        value={turns.value}
        schema={TurnsSchema}
        onCommit={setter(turns)}
      />
      <Primary inSheet>Pass {count(turns.value, 'turn')}</Primary>
    </Form>
  );
}

export function SiteStep(): JSX.Element | null {
  const { site } = group.value;
  if (!site) return null;
  const [toCheck, { chance, die }] = [turnsToCheck(site), site.check];
  const { risks } = priceOf(campaign.value, { type: 'turns', turns: 1 });
  return (
    <Step
      title={site.name || 'Inside'}
      note={site.minutes > 0 ? `${count(site.turns, 'turn')} · ${duration(site.minutes)}` : undefined}
      rules={['C16']}
    >
      <Opener picks open={openSite}>
        {toCheck
          ? `${chance} in ${die} check ${toCheck === 1 ? 'next turn' : `in ${toCheck} turns`}`
          : 'No wandering check'}
      </Opener>
      <TimerList />
      {risks.length > 0 && <p class="notice harm">Next turn: {risks.join(' · ')}</p>}
      <div class="buttons">
        <Opener open={() => openSheet('Light', <LightSheet />)}>Light…</Opener>
        <Opener open={openTimers}>Timer…</Opener>
        <Opener open={() => openSheet('Several turns', <TurnsSheet />)}>Turns…</Opener>
      </div>
      <Choice command={{ type: 'comeOut' }}>Come out</Choice>
    </Step>
  );
}
