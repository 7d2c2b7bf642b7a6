import { router } from './base.ts';

export const catalogueRouter = router({});
