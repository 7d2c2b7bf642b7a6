import { readSaleNumber, saleNumberFrom } from './sale-number.ts';

const PREFIX = 'WB-';

/** `WB-K7M2-9QXD`. A counter would start again after a restore, and a printed waybill would open another load. */
export function waybillNumberFrom(bytes: Uint8Array): string {
  return PREFIX + saleNumberFrom(bytes);
}

/** Reads a number as it is typed or heard, with or without its `WB`, or gives null for text that cannot be one. */
export function readWaybillNumber(typed: string): string | null {
  const number = readSaleNumber(typed) ?? readSaleNumber(typed.replace(/^\W*W\W*B/i, ''));
  return number && PREFIX + number;
}
