/** Opening the page counts. */
let touchedMs = Date.now();

for (const touch of ['pointerdown', 'keydown', 'wheel'])
  addEventListener(touch, () => (touchedMs = Date.now()), { capture: true, passive: true });

/** How long ago anyone touched this page. The server ends a sign-in of staff by this, whatever the page reads meanwhile. */
export function idleSeconds(): number {
  return Math.round((Date.now() - touchedMs) / 1000);
}
