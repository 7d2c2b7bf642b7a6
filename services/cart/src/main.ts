import { runService } from '@tunlo/service-kit/service';
import { cartService } from './service.ts';

runService(cartService);
