export { ProfileScreen as default } from '../../../../features/everyone/account/profile-screen.tsx';
