/** Listens until the returned function is called. Old browsers ignore a listener's own `signal`. */
export function listen(
  target: EventTarget,
  events: readonly string[],
  listener: (event: Event) => void,
): () => void {
  for (const event of events) target.addEventListener(event, listener, { passive: true });
  return (): void => {
    for (const event of events) target.removeEventListener(event, listener);
  };
}
