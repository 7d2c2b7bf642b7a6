export { DeliveryPage as default } from '../../../../features/agent/buying/delivery-page.tsx';
