export { BinScreen as default } from '../../../features/bin/bin-screen.tsx';
