const TOKEN =
  /\s*("(?:[^"\\\t\r\n]|\\["\\/bfnrt]|\\u[\da-fA-F]{4})*"|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null|[{}[\]:,])/gy;

/** The line where text stops being JSON. Browsers word this each in their own way, and Safari gives no place. */
export function lineOfSlip(text: string): number {
  const closers: string[] = [];
  // The first letters of the tokens that may come next, with `k` for a key and `v` for any value.
  let wanted = 'v';
  let end = 0;
  for (const [spaced, token = ''] of text.matchAll(TOKEN)) {
    const kind = token.startsWith('"') && wanted.includes('k') ? 'k' : ':,]}'.includes(token) ? token : 'v';
    if (!wanted.includes(kind)) break;
    end += spaced.length;
    if (token === '{' || token === '[') closers.push(token === '{' ? '}' : ']');
    if (token === '}' || token === ']') closers.pop();
    const closer = closers.at(-1);
    const member = closer === '}' ? 'k' : 'v';
    if (kind === 'k') wanted = ':';
    else if (token === ':') wanted = 'v';
    else if (token === ',') wanted = member;
    else if (token === '{' || token === '[') wanted = member + closer;
    else wanted = closer ? `,${closer}` : '';
  }
  return text.slice(0, end + Math.max(0, text.slice(end).search(/\S/))).split('\n').length;
}
