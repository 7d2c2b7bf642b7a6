declare module 'virtual:missing-built-ins';
