import { TOTP } from 'otpauth';

const STEP_MS = 30_000;

/** An authenticator app. A code works once, so it gives this step's and then the next's: two in any 30 seconds. */
export function authenticator(secret: string): () => string {
  const totp = new TOTP({ secret: secret.replaceAll(' ', '') });
  let lastMs = 0;
  return (): string => {
    lastMs = Math.max(Date.now(), lastMs + STEP_MS);
    return totp.generate({ timestamp: lastMs });
  };
}
