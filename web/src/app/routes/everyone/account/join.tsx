export { JoinScreen as default } from '../../../../features/everyone/account/join-screen.tsx';
