export { Registration as default } from '../../../../features/agent/shop/registration.tsx';
