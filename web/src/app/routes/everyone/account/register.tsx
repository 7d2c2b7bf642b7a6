export { StepOneScreen as default } from '../../../../features/everyone/account/step-one-screen.tsx';
