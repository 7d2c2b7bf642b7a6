import type { Bin, BinIn } from './bin.ts';
import {
  accepted,
  buyableProduct,
  type DeclaredLine,
  gramsOf,
  lineFor,
  lineOf,
  nameOf,
  type Quantity,
  withLine,
  withoutLine,
} from './lines.ts';
import { advance, happened, type Outcome, outcome } from './outcome.ts';
import type { Scene } from './scene.ts';
import { resubmitted, sendBack } from './submitting.ts';
import { requireOpen } from './transitions.ts';

/** Nobody else is watching an open bin, so its edits have no event and no timeline entry. */
function redeclare(bin: BinIn<'open'>, declared: DeclaredLine[], scene: Scene): Outcome {
  return outcome(advance({ ...bin, declared }, 'edit', scene, { status: 'open', returned: null }));
}

/** With an agent, the line starts afresh: at today's price, unweighed and not rejected. */
export function setLine(bin: Bin, { productId, weightGrams }: Quantity, scene: Scene): Outcome {
  requireOpen(bin, 'edit', scene);
  const earlier = lineFor(bin.declared, productId);
  const addedAt = earlier?.addedAt ?? scene.now;
  const line = lineOf(buyableProduct(scene.products, productId), weightGrams, addedAt);
  const declaredAlready = earlier?.weightGrams === weightGrams;
  const declared = withLine(bin.declared, { productId, weightGrams, addedAt });
  if (bin.status === 'open') return declaredAlready ? outcome(bin) : redeclare(bin, declared, scene);

  const standing = lineFor(accepted(bin.submission.lines), productId);
  if (declaredAlready && standing && gramsOf(standing) === weightGrams) return outcome(bin);
  const state = resubmitted(bin, withLine(bin.submission.lines, line), scene);
  const happening = happened('declared', { weightGrams }, { product: nameOf(line) });
  return outcome(advance({ ...bin, declared }, 'edit', scene, state, happening));
}

export function removeLine(bin: Bin, { productId }: { productId: string }, scene: Scene): Outcome {
  requireOpen(bin, 'edit', scene);
  const declared = withoutLine(bin.declared, productId);
  if (bin.status === 'open') {
    return lineFor(bin.declared, productId) ? redeclare(bin, declared, scene) : outcome(bin);
  }

  const line = lineFor(bin.submission.lines, productId);
  if (!line) return outcome(bin);
  const lines = withoutLine(bin.submission.lines, productId);
  if (accepted(lines).length === 0) return sendBack({ ...bin, declared }, 'emptied', scene);
  const happening = happened('removed', undefined, { product: nameOf(line) });
  return outcome(advance({ ...bin, declared }, 'edit', scene, resubmitted(bin, lines, scene), happening));
}

export function clear(bin: Bin, scene: Scene): Outcome {
  requireOpen(bin, 'edit', scene);
  if (bin.status !== 'open') return sendBack({ ...bin, declared: [] }, 'emptied', scene);
  return bin.declared.length > 0 ? redeclare(bin, [], scene) : outcome(bin);
}
