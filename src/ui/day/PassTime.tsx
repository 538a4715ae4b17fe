import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { campaign, group } from '../../app/session';
import { DAY, whole } from '../../model/values';
import { duration } from '../../model/words';
import { play } from '../kit/act';
import { Chips } from '../kit/choices';
import { Form, NumberField } from '../kit/fields';
import { Primary } from '../kit/Primary';
import { setter } from '../kit/setter';
import { openSheet } from '../kit/sheets';
import { openSite, openTimers } from '../site/sheets';
import { openCountdown } from '../time/sheets';
import { StaySheet } from './evening/StaySheet';
import { Opener } from './Step';
import { priceOf } from './travel/price';

const SPELLS = [1, 10, 30, 60, 120].map((minutes) => [minutes, duration(minutes)] as const);

export function PassTime(): JSX.Element {
  const minutes = useSignal(10);
  const { risks, leaves } = priceOf(campaign.value, { type: 'passTime', minutes: minutes.value });
  return (
    <Form onSubmit={() => play({ type: 'passTime', minutes: minutes.value })}>
      <Chips bare label="How long" options={SPELLS} value={minutes.value} onPick={setter(minutes)} />
      <NumberField
        label="Minutes"
        step={5}
        value={minutes.value}
        schema={whole('The minutes', 1, 10 * DAY)}
        onCommit={setter(minutes)}
        hint={['Not counted as travel', ...risks, leaves].filter(Boolean).join(' · ')}
      />
      <div class="buttons">
        <Opener open={() => openSheet('Stay', <StaySheet />)}>Stay for days…</Opener>
        <Opener open={() => openCountdown()}>Countdown…</Opener>
      </div>
      <div class="buttons">
        {!group.value.site && <Opener open={openSite}>Go into a site…</Opener>}
        <Opener open={openTimers}>Timer…</Opener>
      </div>
      <Primary inSheet>Pass {duration(minutes.value)}</Primary>
    </Form>
  );
}
