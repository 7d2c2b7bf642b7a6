/** How far one figure is from another: `+5%`, `-12.5%`. */
export function formatGap(from: number, to: number): string {
  return ((to - from) / from).toLocaleString('en-GB', {
    style: 'percent',
    signDisplay: 'exceptZero',
    maximumFractionDigits: 1,
  });
}
