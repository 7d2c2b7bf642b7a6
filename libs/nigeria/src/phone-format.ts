/** Shows a stored Nigerian number as it is dialled at home, `0803 123 4567`. A foreign one stays as it is. */
export function formatPhone(e164: string): string {
  return e164.replace(/^\+234(\d{3})(\d{3})(\d{4})$/, '0$1 $2 $3');
}
