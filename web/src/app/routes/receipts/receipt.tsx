export { ReceiptScreen as default } from '../../../features/receipts/receipt-screen.tsx';
