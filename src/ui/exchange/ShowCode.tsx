import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import encodeQR from 'qr';
import { canDownload, canShareFiles, fileName } from '../../device/share';
import { holdAwake } from '../../device/wakeLock';
import { codeToText } from '../../formats/envelope';
import { blocksIn, FRAME_NUMBERS, frameText, MOST_BY_CAMERA } from '../../formats/frames';
import { sendFile } from '../kit/sendFile';
import { toast } from '../kit/toast';
import './exchange.css';

const FRAME_MS = 100;

function draw(canvas: HTMLCanvasElement, text: string): void {
  const modules = encodeQR(text, 'raw', { ecc: 'medium', encoding: 'alphanumeric', border: 4 });
  canvas.width = modules.length;
  canvas.height = modules.length;
  const pixels = modules.flat().flatMap((dark) => (dark ? [0, 0, 0, 255] : [255, 255, 255, 255]));
  canvas.getContext('2d')?.putImageData(new ImageData(Uint8ClampedArray.from(pixels), modules.length), 0, 0);
}

function Animated({ code }: { code: Uint8Array }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    let n = 0;
    const next = (): void => void (canvas.current && draw(canvas.current, frameText(code, n++ % FRAME_NUMBERS)));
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

interface Props {
  code: Uint8Array;
  /** What the file carries, which can be more than fits a camera. */
  file: () => Promise<Uint8Array>;
  name: string;
}

export function ShowCode({ code, file, name }: Props): JSX.Element {
  const spelled = useSignal(false);
  const send = (way: 'share' | 'save'): unknown =>
    file().then(
      (bytes) => sendFile(new File([codeToText(bytes)], fileName(name, 'txt'), { type: 'text/plain' }), way),
      (error: Error) => toast(`The file could not be made: ${error.message}`),
    );
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(codeToText(code));
      toast('Copied. Send it any way you like.');
    } catch {
      spelled.value = true;
    }
  };
  return (
    <>
      {code.length > MOST_BY_CAMERA ? (
        <p class="notice">This is more than the {MOST_BY_CAMERA / 1000} kB that a camera takes. Send it as a file.</p>
      ) : (
        <Animated code={code} />
      )}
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
          value={codeToText(code)}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
      )}
    </>
  );
}
