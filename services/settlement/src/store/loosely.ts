/** The collation under which `NIP-001` and `nip 001` are one reference. A query needs its index's own. */
export const LOOSELY = { locale: 'en', strength: 2, alternate: 'shifted' };
