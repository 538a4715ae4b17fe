/** Phones lay the keyboard over the page without shrinking it. Lifts a sheet clear, until the returned function is called. */
export function keepAboveKeyboard({ style }: HTMLElement): () => void {
  const seen = visualViewport as VisualViewport;
  const lift = (): void => {
    const covered = seen.scale < 1.01 && innerHeight - seen.height > 1;
    style.marginBottom = covered ? `${Math.max(0, innerHeight - seen.height - seen.offsetTop)}px` : '';
    style.maxHeight = covered ? `calc(${seen.height}px - env(safe-area-inset-top))` : '';
    if (covered) document.activeElement?.scrollIntoView({ block: 'nearest' });
  };
  // The keyboard may be up already.
  lift();
  const events = ['resize', 'scroll'];
  for (const type of events) seen.addEventListener(type, lift);
  return () => {
    for (const type of events) seen.removeEventListener(type, lift);
  };
}
