import type { BinStatus } from '@tunlo/contracts/cart/statuses';
import type { Instant } from '@tunlo/units/time';
import { type Connection, type Model, Schema } from 'mongoose';
import { agentIdOf, type Bin, dateOf, isSold, sellerIdOf, wakeAtOf } from '../domain/bin.ts';
import { totalsOf } from '../domain/lines.ts';

/** A bin, beside the keys by which it is found. The keys are derived anew at each write. */
export type BinRow = {
  _id: string;
  version: number;
  status: BinStatus;
  sellerId?: string;
  agentId?: string;
  /** The seller's id until the bin is sold. Its unique index is what gives a user one live bin. */
  liveFor?: string;
  /** Its unique index keeps a late copy of a command that named no bin out of the seller's next one. */
  roamingCommands?: string[];
  number?: string;
  /** Both only for a walk-in. */
  weighingId?: string;
  phoneFingerprint?: string;
  wakeAt?: Instant;
  /** The date and then the id: the order of every list, its cursor and its period filter. */
  order: string;
  weightGrams?: number;
  totalKobo?: number;
  profitKobo?: number;
  bin: Bin;
};

export type BinRows = Model<BinRow>;

const schema = new Schema<BinRow>(
  {
    _id: String,
    version: Number,
    status: String,
    sellerId: String,
    agentId: String,
    liveFor: String,
    roamingCommands: { type: [String], default: undefined },
    number: String,
    weighingId: String,
    phoneFingerprint: String,
    wakeAt: String,
    order: String,
    weightGrams: Number,
    totalKobo: Number,
    profitKobo: Number,
    bin: Object,
  },
  { versionKey: false, minimize: false },
);

/** With the sums in the index, a person's totals are added up without reading one bin. */
const LISTED = { status: 1, order: -1, weightGrams: 1, totalKobo: 1, profitKobo: 1 } as const;

schema.index({ liveFor: 1 }, { unique: true, partialFilterExpression: { liveFor: { $exists: true } } });
schema.index(
  { roamingCommands: 1 },
  { unique: true, partialFilterExpression: { roamingCommands: { $exists: true } } },
);
schema.index({ number: 1 }, { unique: true, partialFilterExpression: { number: { $exists: true } } });
schema.index({ weighingId: 1 }, { unique: true, sparse: true });
schema.index({ phoneFingerprint: 1 }, { sparse: true });
schema.index({ wakeAt: 1 }, { partialFilterExpression: { wakeAt: { $exists: true } } });
schema.index({ sellerId: 1, ...LISTED });
schema.index({ agentId: 1, ...LISTED });
schema.index({ status: 1, order: -1 });

export function openBinRows(db: Connection): BinRows {
  return db.model('bins', schema);
}

export function rowOf(bin: Bin): BinRow {
  const sellerId = sellerIdOf(bin) ?? undefined;
  const roaming = bin.commands.filter((mark) => mark.roaming).map(({ actorId, id }) => `${actorId}:${id}`);
  return {
    _id: bin.id,
    version: bin.version,
    status: bin.status,
    sellerId,
    agentId: agentIdOf(bin) ?? undefined,
    ...(bin.seller.kind === 'walkIn' && {
      weighingId: bin.seller.weighingId,
      phoneFingerprint: bin.seller.phone?.fingerprint,
    }),
    wakeAt: wakeAtOf(bin) ?? undefined,
    roamingCommands: roaming.length > 0 ? roaming : undefined,
    order: `${dateOf(bin)}_${bin.id}`,
    ...(bin.status !== 'open' && totalsOf(bin.submission.lines)),
    ...(isSold(bin) ? { number: bin.sale.number, profitKobo: bin.sale.profitKobo } : { liveFor: sellerId }),
    bin,
  };
}

export function binOf({ bin }: BinRow): Bin {
  return bin;
}
