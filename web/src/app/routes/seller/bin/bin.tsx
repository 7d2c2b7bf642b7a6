export { BinScreen as default } from '../../../../features/seller/bin/bin-screen.tsx';
