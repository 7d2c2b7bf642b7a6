export { StockPage as default } from '../../../../features/agent/shop/stock-page.tsx';
