import { dayStatuses, weekdays } from '@tunlo/contracts/agent/week';
import { collectionStatuses, dayHalves, sides } from '@tunlo/contracts/cart/collection';
import { paymentStatuses } from '@tunlo/contracts/cart/money';
import * as z from 'zod';
import { id, kg, naira, perKg, phone } from './fields.ts';

const businessName = z.string().optional().describe('The name on their receipts, if they have given one.');
const time = z.string().nullable().describe('HH:MM in Lagos; null on a closed day.');

export const categoryNames = {
  household: 'Household Waste',
  raw: 'Raw Material',
  industrial: 'Industrial Wastes',
} as const;

/** What sellers and agents deal in. */
export const marketShapes = {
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
};
