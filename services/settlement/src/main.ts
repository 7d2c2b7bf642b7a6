import { runService } from '@tunlo/service-kit/service';
import { settlementService } from './service.ts';

runService(settlementService);
