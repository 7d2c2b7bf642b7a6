/** Where an SMS sends a walk-in. It is short, to keep the text on one page, and leads to `CLAIM_SCREEN`. */
export const CLAIM_LINK = '/claim';

export const CLAIM_SCREEN = '/dashboard/sell_history?claim';
