import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import decodeQR from 'qr/decode.js';
import { film } from '../../device/camera';
import { discard } from '../../device/canvas';
import { codeFromText, MOST_UNPACKED, unpackCode } from '../../formats/envelope';
import { Collector } from '../../formats/frames';
import { checksum, megabytes, ReadError } from '../../formats/reading';
import { whyFailed } from '../../model/faults';
import { FileButton } from '../kit/FileButton';
import './exchange.css';

const LOOK_MS = 25;
const MOST_PIXELS = 720;

/** The text of the QR code in the middle of the picture, if there is one. */
function look(video: HTMLVideoElement, canvas: HTMLCanvasElement): string | null {
  const side = Math.min(video.videoWidth, video.videoHeight);
  const size = Math.min(side, MOST_PIXELS);
  const pen = canvas.getContext('2d', { willReadFrequently: true });
  if (!pen || side === 0) return null;
  canvas.width = size;
  canvas.height = size;
  pen.drawImage(video, (video.videoWidth - side) / 2, (video.videoHeight - side) / 2, side, side, 0, 0, size, size);
  try {
    return decodeQR(pen.getImageData(0, 0, size, size));
  } catch {
    return null;
  }
}

interface Props {
  /** Resolves to the reason why it would not take a code, or null. */
  onCode: (payload: unknown) => Promise<string | null>;
  /** It takes one code after another. */
  many?: boolean;
}

export function Receive({ onCode, many }: Props): JSX.Element {
  const video = useRef<HTMLVideoElement>(null);
  const share = useSignal(0);
  const fault = useSignal<string | null>(null);
  const blind = useSignal<string | null>(null);
  const take = useRef(async (read: () => Promise<Uint8Array | null> | Uint8Array | null): Promise<void> => {
    try {
      const bytes = await read();
      if (bytes) fault.value = await onCode(unpackCode(bytes));
    } catch (error) {
      fault.value = error instanceof ReadError ? error.message : `That code could not be taken. ${whyFailed(error)}`;
    }
  }).current;

  useEffect(() => {
    const element = video.current as HTMLVideoElement;
    const canvas = document.createElement('canvas');
    const collector = new Collector();
    let [last, stopped] = [0, false];
    const gather = (): Uint8Array | null => {
      const text = look(element, canvas);
      const progress = text === null ? null : collector.take(text);
      if (progress?.mixed && !many)
        fault.value = 'Two different codes have been in view. Stay on one until it is complete.';
      if (progress) share.value = many && progress.bytes ? 0 : progress.share;
      // A code that stays in view after it was refused is not offered again.
      if (!progress?.bytes || checksum(progress.bytes) === last) return null;
      last = checksum(progress.bytes);
      return progress.bytes;
    };
    const scan = async (): Promise<void> => {
      while (!stopped && !blind.value) {
        await take(gather);
        await new Promise((resume) => setTimeout(resume, LOOK_MS));
      }
    };
    const stopFilming = film(element, (reason) => {
      blind.value = reason;
    });
    void scan();
    return () => {
      stopped = true;
      stopFilming();
      discard(canvas);
    };
  }, [take, share, fault, blind]);

  const open = (file: File): Promise<void> =>
    take(async () => {
      if (file.size > MOST_UNPACKED)
        throw new ReadError(`That file is too large for a code: the limit is ${megabytes(MOST_UNPACKED)}.`);
      return codeFromText(await file.text());
    });
  const paste = async (field: HTMLTextAreaElement): Promise<void> => {
    await take(() => (field.value.trim() ? codeFromText(field.value) : null));
    if (many && !fault.value) field.value = '';
  };
  return (
    <>
      {blind.value ? (
        <p class="empty">{blind.value} Use a file or pasted text instead.</p>
      ) : (
        <div class="viewfinder">
          <video ref={video} muted playsInline aria-label="What the camera sees" />
          <progress value={share.value} aria-label="Scanned so far" />
          <small>{share.value > 0 ? `${Math.round(100 * share.value)}%` : 'Point the camera at the code'}</small>
        </div>
      )}
      {fault.value && (
        <p class="notice" role="alert">
          {fault.value}
        </p>
      )}
      <div class="pair">
        <FileButton label="Open a file" onFile={open} />
        <textarea
          rows={1}
          aria-label="Paste a code"
          placeholder="Or paste a code"
          onInput={({ currentTarget }) => paste(currentTarget)}
        />
      </div>
    </>
  );
}
