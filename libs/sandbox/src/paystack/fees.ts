const NAIRA = 100;

/** Charged on top of the amount: a fee by band, and stamp duty from ₦10,000. */
export function feeKoboFor(amountKobo: number): number {
  const stampDutyKobo = amountKobo >= 10_000 * NAIRA ? 50 * NAIRA : 0;
  if (amountKobo <= 5_000 * NAIRA) return 10 * NAIRA;
  return (amountKobo <= 50_000 * NAIRA ? 25 : 50) * NAIRA + stampDutyKobo;
}
