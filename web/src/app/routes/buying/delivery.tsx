export { DeliveryPage as default } from '../../../features/buying/delivery-page.tsx';
