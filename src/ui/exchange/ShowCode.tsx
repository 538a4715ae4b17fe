import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { canDownload, canShareFiles, fileName } from '../../device/share';
import { holdAwake } from '../../device/wakeLock';
import { codeToText } from '../../formats/envelope';
import { blocksIn, FRAME_NUMBERS, frameText, MOST_BY_CAMERA } from '../../formats/frames';
import { sendFile } from '../kit/sendFile';
import { toast } from '../kit/toast';
import './exchange.css';
import type { Shown } from '../../app/exchange';
import { appAddress, copyText } from '../../device/share';
import { setter } from '../kit/setter';
import { drawQr } from './drawQr';

const FRAME_MS = 100;

function Animated({ code }: { code: Uint8Array }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    let n = 0;
    const next = (): void =>
      void (canvas.current && drawQr(canvas.current, frameText(code, n++ % FRAME_NUMBERS), 'alphanumeric'));
    next();
    const timer = blocksIn(code.length) > 1 ? setInterval(next, FRAME_MS) : undefined;
    const letSleep = holdAwake();
    return () => {
      clearInterval(timer);
      letSleep();
    };
  }, [code]);
  return <canvas ref={canvas} class="code" role="img" aria-label="The code, as a moving QR code" data-testid="code" />;
}

export function ShowCode({ code, leftOut, file, name }: Shown & { name: string }): JSX.Element {
  const spelled = useSignal('');
  const whole = async (): Promise<string> => codeToText(await file(), name, appAddress());
  const fail = (error: Error): void => toast(`The code could not be made: ${error.message}`);
  const send = (way: 'share' | 'save'): unknown =>
    whole().then((text) => sendFile(new File([text], fileName(name, 'txt'), { type: 'text/plain' }), way), fail);
  const copy = (): unknown => {
    const text = whole();
    return copyText(text).then(
      () => toast('Copied. Send it any way you like.'),
      () => text.then(setter(spelled), fail),
    );
  };
  return (
    <>
      {code.length > MOST_BY_CAMERA ? (
        <p class="notice">This is more than the {MOST_BY_CAMERA / 1000} kB that a camera takes. Send it as a file.</p>
      ) : (
        <Animated code={code} />
      )}
      {leftOut && <small>{leftOut} A file or text has everything.</small>}
      <div class="buttons">
        {canShareFiles() && canDownload() && (
          <button type="button" class="button" onClick={() => send('share')}>
            Share file
          </button>
        )}
        <button type="button" class="button" onClick={() => send('save')}>
          Save file
        </button>
        <button type="button" class="button" onClick={copy}>
          Copy text
        </button>
      </div>
      {spelled.value && (
        <textarea
          readOnly
          aria-label="The code as text, to copy by hand"
          rows={3}
          value={spelled.value}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
      )}
    </>
  );
}
