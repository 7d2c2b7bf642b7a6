export { RoundScreen as default } from '../../../../features/everyone/collections/round-screen.tsx';
