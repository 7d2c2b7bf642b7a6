const numbered = (prefix: string, number: number): string => `${prefix}-${String(number).padStart(5, '0')}`;

/** `INV-00042` */
export const formatInvoiceNumber = (number: number): string => numbered('INV', number);

/** `CN-00007` */
export const formatCreditNoteNumber = (number: number): string => numbered('CN', number);

/** Reads `42`, `#42`, `inv 42` or `INV-00042`, or gives null for text that cannot be one. */
export function readInvoiceNumber(typed: string): number | null {
  const [, digits] = /^(?:inv(?:oice)?)?(?:no)?(\d{1,9})$/i.exec(typed.replace(/[\s\p{P}]/gu, '')) ?? [];
  return digits ? Number(digits) : null;
}
