import { router } from '../base.ts';

export const productsRouter = router({});
