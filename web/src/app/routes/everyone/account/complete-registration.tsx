export { StepTwoScreen as default } from '../../../../features/everyone/account/step-two-screen.tsx';
