export { ReceiptScreen as default } from '../../../../features/everyone/receipts/receipt-screen.tsx';
