import { runService } from '@tunlo/service-kit/service';
import { catalogueService } from './service.ts';

runService(catalogueService);
