import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import '../exchange/exchange.css';
import { campaign } from '../../app/session';
import { appAddress, shareText } from '../../device/share';
import { drawQr } from '../exchange/drawQr';
import { Primary } from '../kit/Primary';
import { toast } from '../kit/toast';

const STEPS = [
  'Before the game, while you are online, open the address and wait for “Ready to work offline”. On an iPhone, add it to the Home Screen, and open it from there.',
  "At the table, choose “I'm a player”, then “Scan the GM's table code”. That needs no network.",
];

async function invite(): Promise<void> {
  const opening = `We keep the journey of ${campaign.value.about.name} in Wayworn: ${appAddress()}`;
  const message = [opening, ...STEPS.map((step, at) => `${at + 1}. ${step}`)].join('\n\n');
  const how = await shareText(message).catch(() => null);
  if (how !== 'shared' && how !== 'dropped')
    toast(how ? 'The invitation is copied.' : 'This browser would neither share nor copy it.');
}

export function Invite(): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => void (canvas.current && drawQr(canvas.current, appAddress(), 'byte')), []);
  return (
    <>
      <canvas ref={canvas} class="code still" role="img" aria-label="The app's address, as a QR code" />
      <p class="address">{appAddress()}</p>
      {STEPS.map((step, at) => (
        <p key={step}>
          <b>{at + 1}.</b> {step}
        </p>
      ))}
      <Primary inSheet onClick={invite}>
        Share the invitation
      </Primary>
    </>
  );
}
