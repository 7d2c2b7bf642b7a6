import type { Index } from './collection.ts';

/** Matches a text field that is not null, in a form that a partial index accepts. */
export const IS_SET = { $gt: '' };

export const whereSet = (field: string): Index[1] => ({ partialFilterExpression: { [field]: IS_SET } });
