/** Thrown by a route; answered in Paystack's envelope. */
export class PaystackRefusal extends Error {
  constructor(
    readonly statusCode: number,
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}
