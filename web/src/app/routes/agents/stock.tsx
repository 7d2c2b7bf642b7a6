export { StockPage as default } from '../../../features/agents/stock-page.tsx';
