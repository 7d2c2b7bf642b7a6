import { formatNaira, formatNairaShort } from '@tunlo/units/money';
import { formatDate, formatDateTime, formatTime } from '@tunlo/units/time';
import { formatKg } from '@tunlo/units/weight';
import type { i18n } from 'i18next';

/** Lets a text say `{{amountKobo, naira}}`, so that figures read alike in every language and channel. */
export function addFormats(instance: i18n): void {
  const { formatter } = instance.services;
  if (!formatter) throw new Error('Formats are added after i18next is initialised');
  formatter.add('naira', formatNaira);
  formatter.add('rate', formatNairaShort);
  formatter.add('kg', formatKg);
  formatter.add('date', formatDate);
  formatter.add('time', formatTime);
  formatter.add('dayAndTime', formatDateTime);
}
