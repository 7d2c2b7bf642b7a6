import { refuse } from '@tunlo/contracts/cart/refusals';
import type { Bin, BinIn, DeclaredLine } from './bin.ts';
import type { BinContext } from './context.ts';
import { advance, type Decision, decision, timelineEntry } from './decision.ts';
import {
  accepted,
  buyableProduct,
  gramsOf,
  lineFor,
  lineOf,
  nameOf,
  type Quantity,
  withLine,
  withoutLine,
} from './lines.ts';
import { priceStateOf } from './pricing.ts';
import { ungraded } from './regraded.ts';
import { resubmitted, sendBack } from './submitting.ts';
import { requireOpen } from './transitions.ts';

/** Nobody else is watching an open bin, so its edits have no event and no timeline entry. */
function redeclare(bin: BinIn<'open'>, declared: DeclaredLine[], context: BinContext): Decision {
  return decision(advance({ ...bin, declared }, 'edit', context, { status: 'open', returned: null }));
}

/** With an agent, the line starts afresh: at today's price, unweighed and not rejected. */
export function setLine(bin: Bin, { productId, weightGrams }: Quantity, context: BinContext): Decision {
  requireOpen(bin, 'edit', context);
  const earlier = lineFor(bin.declared, productId);
  const addedAt = earlier?.addedAt ?? context.now;
  const line = lineOf(
    buyableProduct(context.products, productId),
    priceStateOf(bin, context),
    weightGrams,
    addedAt,
  );
  const declaredAlready = earlier?.weightGrams === weightGrams;
  const declared = withLine(bin.declared, { productId, weightGrams, addedAt });
  if (bin.status === 'open') return declaredAlready ? decision(bin) : redeclare(bin, declared, context);

  const standing = lineFor(accepted(bin.submission.lines), productId);
  if (declaredAlready && standing && gramsOf(standing) === weightGrams) return decision(bin);
  const state = resubmitted(bin, withLine(ungraded(bin.submission.lines, productId), line), context);
  const entry = timelineEntry('declared', { weightGrams }, { product: nameOf(line) });
  return decision(advance({ ...bin, declared }, 'edit', context, state, entry));
}

export function removeLine(bin: Bin, { productId }: { productId: string }, context: BinContext): Decision {
  requireOpen(bin, 'edit', context);
  const declared = withoutLine(bin.declared, productId);
  if (bin.status === 'open') {
    return lineFor(bin.declared, productId) ? redeclare(bin, declared, context) : decision(bin);
  }

  const line = lineFor(bin.submission.lines, productId);
  if (!line) return decision(bin);
  const lines = withoutLine(bin.submission.lines, productId);
  if (accepted(lines).length === 0) return sendBack({ ...bin, declared }, 'emptied', context);
  const entry = timelineEntry('removed', undefined, { product: nameOf(line) });
  return decision(advance({ ...bin, declared }, 'edit', context, resubmitted(bin, lines, context), entry));
}

/** Fills an empty bin with an earlier sale's goods, less any that are no longer bought. A bin with lines is left alone. */
export function repeat(bin: Bin, goods: readonly Quantity[], context: BinContext): Decision {
  requireOpen(bin, 'edit', context);
  if (bin.status !== 'open' || bin.declared.length > 0) return decision(bin);
  const declared = goods
    .filter(({ productId }: Quantity): boolean => context.products.get(productId)?.retired === false)
    .map(
      ({ productId, weightGrams }: Quantity): DeclaredLine => ({
        productId,
        weightGrams,
        addedAt: context.now,
      }),
    );
  if (declared.length === 0) throw refuse('nothingToRepeat');
  return redeclare(bin, declared, context);
}

export function clear(bin: Bin, context: BinContext): Decision {
  requireOpen(bin, 'edit', context);
  if (bin.status !== 'open') return sendBack({ ...bin, declared: [] }, 'emptied', context);
  return bin.declared.length > 0 ? redeclare(bin, [], context) : decision(bin);
}
