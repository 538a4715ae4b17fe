import encodeQR from 'qr';

export function drawQr(canvas: HTMLCanvasElement, text: string, encoding: 'alphanumeric' | 'byte'): void {
  const modules = encodeQR(text, 'raw', { ecc: 'medium', encoding, border: 4 });
  canvas.width = modules.length;
  canvas.height = modules.length;
  const pixels = modules.flat().flatMap((dark) => (dark ? [0, 0, 0, 255] : [255, 255, 255, 255]));
  canvas.getContext('2d')?.putImageData(new ImageData(Uint8ClampedArray.from(pixels), modules.length), 0, 0);
}
