export const TOUCHES = ['pointerdown', 'keydown', 'wheel'];
/** Someone who has touched nothing for this long may have left. */
export const AWAY_MS = 60_000;

/** Opening the page counts. */
let touchedMs = Date.now();
let signInEndedMs = 0;

for (const touch of TOUCHES)
  addEventListener(touch, () => (touchedMs = Date.now()), { capture: true, passive: true });

/** How long ago anyone touched this page. The server ends a sign-in of staff by this, whatever the page reads meanwhile. */
export function idleSeconds(): number {
  return Math.round((Date.now() - touchedMs) / 1000);
}

/** Kept here, since every screen's state is thrown away with the sign-in. */
export function noteSignInEnded(): void {
  signInEndedMs = Date.now();
}

/** A sign-in ended with no one at the page, and no one has touched it since. */
export function signInEndedUnseen(): boolean {
  return signInEndedMs - touchedMs >= AWAY_MS;
}
