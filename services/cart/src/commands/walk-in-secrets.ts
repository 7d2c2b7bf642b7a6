import type { Cart } from '../cart.ts';

export function phoneFingerprint({ sealer }: Cart, phone: string): string {
  return sealer.fingerprint(`walk-in-phone:${phone}`);
}

export function codeFingerprint({ sealer }: Cart, binId: string, code: string): string {
  return sealer.fingerprint(`walk-in-code:${binId}:${code}`);
}
