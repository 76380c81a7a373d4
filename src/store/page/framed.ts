export const isFramed = (): boolean => parent !== window;
