/** As many as a phone shows without scrolling. */
export const PRODUCTS_IN_VIEW = 4;
