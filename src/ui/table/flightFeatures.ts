// A file of its own, so that the page can be used before the animation code has arrived.
export { domMin as default } from 'framer-motion';
