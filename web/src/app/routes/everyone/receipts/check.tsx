export { CheckScreen as default } from '../../../../features/everyone/receipts/check-screen.tsx';
