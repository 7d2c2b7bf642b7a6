/** The provider refused this message for good. Any other failure is worth another try. */
export class Undeliverable extends Error {
  override readonly name = 'Undeliverable';
}
