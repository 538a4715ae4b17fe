/** Android ignores `preventScroll`, so what it scrolls is put back. */
function focusInPlace(element: HTMLElement): void {
  const scroller = element.closest('.scroll, .sheet-body');
  const top = scroller?.scrollTop ?? 0;
  element.focus({ preventScroll: true });
  if (scroller) scroller.scrollTop = top;
}

/**
 * Keeps the focus off the page's body. A new screen takes it, and when the focused control goes or is disabled, it
 * passes to the nearest `data-anchor`: a step's or a screen's title, or the map.
 */
export function keepFocus(app: HTMLElement): void {
  let path: Element[] = [];
  let screen: Element | null = null;
  app.addEventListener('focusin', (event) => {
    path = event.composedPath() as Element[];
  });
  new MutationObserver(() => {
    const sheet = app.querySelector('dialog');
    const main = app.querySelector('main');
    const scope = sheet ?? main;
    if (!scope) return;
    const arrived = !sheet && screen && screen !== main && !scope.contains(document.activeElement);
    if (!sheet) screen = main;
    const [had] = path;
    if (!arrived && (!had || (had.isConnected && !had.matches(':disabled')))) return;
    const near = (!sheet && path.find((at) => at.localName === 'aside' && at.isConnected)) || scope;
    focusInPlace(near.querySelector<HTMLElement>('[data-anchor]') ?? scope);
  }).observe(app, { subtree: true, childList: true, attributeFilter: ['disabled'] });
}
