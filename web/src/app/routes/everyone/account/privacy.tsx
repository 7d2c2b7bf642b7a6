export { PrivacyScreen as default } from '../../../../features/everyone/account/privacy-screen.tsx';
