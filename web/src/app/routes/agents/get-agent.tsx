export { Directory as default } from '../../../features/agents/directory.tsx';
