export { CheckScreen as default } from '../../../features/receipts/check-screen.tsx';
