import font from '@fontsource/alegreya/files/alegreya-latin-700-normal.woff2?small';

/** It comes with the first script, so that it costs no request and no heading is ever shown without it. */
export function addHeadingFont(): void {
  const text = atob(font);
  const bytes = new Uint8Array(text.length);
  // `Uint8Array.from` takes several times as long.
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  document.fonts.add(new FontFace('Alegreya', bytes, { weight: '700' }));
}
