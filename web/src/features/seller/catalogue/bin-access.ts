/** What the catalogue's screens need of the seller's bin. */
export interface BinAccess {
  gramsOf: (productId: string) => number | undefined;
  /** Sets the product's weight in the bin, tells the seller how that went, and answers whether it did. */
  setLine: (productId: string, grams: number) => Promise<boolean>;
  addToLine: (productId: string, grams: number) => Promise<boolean>;
}
