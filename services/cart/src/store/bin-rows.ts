import { type Collection, type Index, openCollection, type Row } from '@tunlo/service-kit/store/collection';
import type { Connection } from 'mongoose';
import * as z from 'zod';
import { agentIdOf, type Bin, changedAtOf, dateOf, isSold, sellerIdOf, wakeAtOf } from '../domain/bin.ts';
import { binSchema } from '../domain/bin-schema.ts';
import { totalsOf } from '../domain/lines.ts';

export type BinRows = Collection<Bin>;

/** A bin, beside the keys by which it is found. The keys are derived anew at each write. */
export function rowOf(bin: Bin): Row {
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
    // The order of every list, its cursor and its period filter.
    order: `${dateOf(bin)}_${bin.id}`,
    ...(bin.status !== 'open' && totalsOf(bin.submission.lines)),
    ...(isSold(bin)
      ? { number: bin.sale.number, profitKobo: bin.sale.profitKobo, changedAt: changedAtOf(bin) }
      : { liveFor: sellerId }),
    bin,
  };
}

/** With the sums in the index, a list's totals are added up without reading one bin. */
const LISTED = { status: 1, order: -1, weightGrams: 1, totalKobo: 1, profitKobo: 1 } as const;

/** A phone's unclaimed bins stand together, newest first, so that a USSD call need not read a regular's whole history. */
export const BY_PHONE = { phoneFingerprint: 1, sellerId: 1, order: -1 } as const;

function wherePresent(field: string, options: Index[1] = {}): Index {
  return [{ [field]: 1 }, { ...options, partialFilterExpression: { [field]: { $exists: true } } }];
}

const indexes: Index[] = [
  // This is what gives a user one live bin.
  wherePresent('liveFor', { unique: true }),
  // This keeps a late repeat of a command that named no bin out of the seller's next one.
  wherePresent('roamingCommands', { unique: true }),
  wherePresent('number', { unique: true }),
  wherePresent('wakeAt'),
  wherePresent('bin.receipt.loadId'),
  [{ weighingId: 1 }, { unique: true, sparse: true }],
  [BY_PHONE, { partialFilterExpression: { phoneFingerprint: { $exists: true } } }],
  [{ sellerId: 1, ...LISTED }],
  [{ agentId: 1, ...LISTED }],
  [LISTED],
  [{ changedAt: 1, _id: 1 }, { partialFilterExpression: { changedAt: { $exists: true } } }],
];

export function openBinRows(db: Connection): BinRows {
  const schema = z.object({ bin: binSchema }).transform(({ bin }): Bin => bin);
  return openCollection(db, { name: 'bins', schema, toRow: rowOf, indexes });
}
