import { router } from './base.ts';

export const binRouter = router({});
