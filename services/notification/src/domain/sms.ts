import { toGsm } from '@tunlo/words/gsm';

export const SMS_PAGE_LENGTH = 160;

/** Our own texts fit. One that quotes a long reason is cut between words, never inside an amount. */
export function onePage(text: string): string {
  const plain = toGsm(text);
  if (plain.length <= SMS_PAGE_LENGTH) return plain;
  return `${plain.slice(0, SMS_PAGE_LENGTH - 2).replace(/ \S*$|.$/, '')}...`;
}
