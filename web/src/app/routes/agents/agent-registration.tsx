export { Registration as default } from '../../../features/agents/registration.tsx';
