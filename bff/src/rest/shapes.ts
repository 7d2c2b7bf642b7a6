import { dayStatuses, weekdays } from '@tunlo/contracts/agent/week';
import { collectionStatuses, dayHalves, sides } from '@tunlo/contracts/cart/collection';
import { disputeKinds, disputeStatuses } from '@tunlo/contracts/cart/disputes';
import { paymentStatuses } from '@tunlo/contracts/cart/money';
import * as z from 'zod';

const id = z.string();
const naira = z
  .string()
  .regex(/^\d+\.\d\d$/)
  .meta({ description: 'Naira, with two decimals.', examples: ['1250.50'] });
const signedNaira = z
  .string()
  .regex(/^-?\d+\.\d\d$/)
  .meta({ description: 'Naira, with two decimals. It may be negative.', examples: ['-1250.50'] });
const perKg = naira.describe('Naira per kg, with two decimals.');
const kg = z.number().describe('Kilograms.');
const phone = z.string().describe('E.164.');
const businessName = z.string().optional().describe('The name on their receipts, if they have given one.');
const time = z.string().nullable().describe('HH:MM in Lagos; null on a closed day.');

const stockLine = z.object({ product: id, name: z.string(), quantity: kg, value: signedNaira });

export const categoryNames = {
  household: 'Household Waste',
  raw: 'Raw Material',
  industrial: 'Industrial Wastes',
} as const;

/** The replies that have a name in the OpenAPI document. */
export const shapes = {
  profile: z.object({
    id,
    username: z.string(),
    email: z.string(),
    first_name: z.string(),
    last_name: z.string(),
    name: z.string(),
    business_name: businessName,
    About: z.string(),
    gender: z
      .enum(['male', 'female', ''])
      .describe(
        'Like `email`, `state` and `address`, empty if a seller who joined by phone has not given it.',
      ),
    country: z.string(),
    state: z.string(),
    address: z.string(),
    phone_number: phone,
    user_type: z.enum(['normal', 'agent', 'operator']).describe('All staff are `operator`.'),
  }),

  product: z.object({
    id,
    name: z.string(),
    category: z.enum(Object.values(categoryNames)),
    price: perKg,
    storage_rate: perKg.nullable().describe("The agent's profit in naira per kg, or null for the default."),
    state_prices: z
      .array(z.object({ state: z.string(), price: perKg }))
      .describe('Any other state has the general price.'),
    image: z.string().describe('The address of its picture.'),
    description: z.string(),
    exemptions: z.array(z.string()).describe('What an agent will refuse.'),
    quantity: z.literal(1),
  }),

  item: z.object({
    id,
    product: id,
    quantity: kg.describe('Kilograms: as weighed, or else as declared.'),
    price: perKg,
    user: id.nullable(),
    visible: z.boolean().describe('False once the agent has rejected it.'),
    sold: z.boolean(),
  }),

  agent: z.object({
    id: id.describe("The same as the agent's user id."),
    user: id,
    username: z.string(),
    state: z.string(),
    local_goverment_area: z.string(),
    street_address: z.string(),
    phone_number: phone,
    rating: z.number().describe('1 to 5, or 0 until someone rates.'),
    working_hours: z
      .record(
        z.enum(weekdays),
        z.object({ status: z.enum(dayStatuses), open: time, close: time, start: time, end: time }),
      )
      .describe('`start` and `end` repeat `open` and `close`.'),
    collects: z.object({ minimum_kg: kg, lgas: z.array(z.string()) }).nullable(),
  }),

  bin: z.object({
    id,
    user: id.nullable().describe('The seller; null for a walk-in.'),
    seller: z.object({
      name: z.string().nullable(),
      business_name: businessName,
      phone_number: phone.nullable(),
    }),
    agent: id.nullable(),
    revision: z.int().meta({ description: 'Rises with every change.', examples: [3] }),
    items: z.array(id),
    items_with_products: z
      .array(z.object({ id, product: id, name: z.string(), quantity: kg, price: perKg }))
      .describe('Rejected items are left out.'),
    total_price: naira,
    validated: z.boolean(),
    sold: z.boolean(),
    delivered: z.boolean(),
    pickup: z.boolean().describe('Tunlo has received the goods.'),
    seller_payment: z.boolean().describe('The seller has been paid.'),
    agent_payment: z.boolean().describe('The agent has been paid.'),
    voided: z.boolean(),
    paid_amount: naira.describe(
      'What the seller has had, in naira: all of it for cash. Awards are not counted.',
    ),
    payment_status: z
      .enum(paymentStatuses)
      .nullable()
      .describe(
        "Of the seller's money; null before the sale. `part_paid` is settled with some withheld. A voided sale is `cancelled`.",
      ),
    payment: z.enum(['transfer', 'cash']).nullable(),
    base_profit: naira,
    collection: z
      .object({
        status: z.enum([...collectionStatuses, 'done']),
        by: z.enum(sides).describe('Who made the last move.'),
        date: z.string().meta({ description: 'A day in Lagos.', examples: ['2027-01-31'] }),
        window: z.enum(dayHalves),
        address: z
          .string()
          .nullable()
          .describe('With `location`, for the seller and the agent, until the sale.'),
        lga: z.string(),
        location: z.object({ lat: z.number(), lng: z.number() }).nullable(),
      })
      .nullable(),
    validated_bin: id.describe('The same as `id`.'),
    date: z.string().describe('ISO 8601: when it was sold, or else submitted.'),
    currency: z.literal('NGN'),
  }),

  bank: z.object({ name: z.string(), code: z.string() }),

  account: z.object({
    id,
    account_name: z.string(),
    account_number: z.string(),
    bank_name: z.string(),
    user: id,
    state: z.enum(['preferred', 'saved']),
  }),

  topUp: z.object({
    id,
    amount: naira,
    reference: z.string().nullable().describe('Null for one that was read from Paystack alone.'),
    date: z.string().describe('ISO 8601: when the money moved.'),
  }),

  books: z.object({
    revenue: signedNaira,
    cost_of_goods: signedNaira,
    expenses: signedNaira.describe('Without the cost of goods.'),
    profit: signedNaira,
    assets: signedNaira,
    liabilities: signedNaira,
    equity: signedNaira.describe('With the profit to date.'),
  }),

  business: z.object({
    name: z.string().describe('Empty until it is given, as are the next three.'),
    address: z.string(),
    registration_number: z.string(),
    tax_id: z.string(),
    vat_percent: z.number().describe('Charged on the net total of each new invoice.'),
  }),

  depot: z.object({
    id,
    name: z.string(),
    state: z.string(),
    address: z.string(),
    closed: z.boolean().optional().describe('True while it takes no goods.'),
  }),
  stockLine,
  stockChange: z.object({
    id,
    depot: id,
    changes: z.array(stockLine).describe('What each material gained at this depot. A loss is negative.'),
    date: z.string().describe('ISO 8601.'),
  }),

  buyer: z.object({
    id,
    name: z.string(),
    address: z.string(),
    tax_id: z.string().describe('Like `email` and `phone_number`, empty if it was not given.'),
    email: z.string(),
    phone_number: phone,
    terms_days: z.int(),
    outstanding: naira,
    overdue: naira,
    overpaid: naira.describe('What is owed back to them.'),
  }),

  dispatch: z.object({
    id,
    invoice_number: z.int(),
    depot: id,
    buyer: id,
    vehicle: z.string(),
    items: z.array(
      z.object({ product: id, name: z.string(), quantity: kg, price: perKg, net: naira, cost: naira }),
    ),
    net: naira,
    vat: naira,
    total: naira.describe('As invoiced. Credit notes do not change it.'),
    cost: naira,
    outstanding: naira,
    overpaid: naira.describe('What is owed back to the buyer, after a credit note.'),
    cancelled: z.boolean().describe('An operator credited it wholly, and its goods are back in stock.'),
    payments: z.array(
      z.object({
        id,
        amount: naira,
        withheld: naira,
        reference: z.string(),
        reversed: z.boolean(),
        date: z.string().describe('ISO 8601.'),
      }),
    ),
    credit_notes: z.array(
      z.object({
        number: z.int(),
        amount: naira,
        vat: naira,
        reason: z.string(),
        date: z.string().describe('ISO 8601.'),
      }),
    ),
    trace_url: z.string().describe('A public page of where the goods were collected.'),
    date: z.string().describe('ISO 8601.'),
    due_date: z.string().describe('A day in Lagos.'),
  }),

  dispute: z.object({
    id,
    bin: id,
    kind: z.enum(disputeKinds),
    status: z.enum(disputeStatuses).describe('It stays `open` while its award waits for approval.'),
    opened_by: z.enum(sides),
    date: z.string().describe('ISO 8601: when it was opened.'),
  }),

  approval: z.object({
    id,
    asked_by: id.describe("A user's id."),
    action: z
      .string()
      .describe(
        'Such as `receipt`, `release`, `void`, `limit`, `verification`, `dispatch` or `appointment`.',
      ),
    amount: naira.describe('What waits for it, in naira with two decimals. An appointment has 0.00.'),
    date: z.string().describe('ISO 8601: when it was asked for.'),
  }),

  error: z.object({
    error: z.string(),
    second_factor: z
      .literal(true)
      .optional()
      .describe('At login: the password is right, and a good `code` is needed.'),
  }),
  fieldErrors: z.record(z.string(), z.array(z.string())).describe('Messages by the field that they concern.'),
};

export type Shape<Name extends keyof typeof shapes> = z.output<(typeof shapes)[Name]>;

export const message = z.object({ message: z.string() });
export const success = z.object({ success: z.string() });
