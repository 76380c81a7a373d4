import { firstLoad, MOST_KILOBYTES } from './firstLoad.js';

const kilobytes = firstLoad();
console.log(
  `The table loads ${kilobytes.toFixed(1)} kB of gzipped script and style; the limit is ${MOST_KILOBYTES}.`,
);
if (kilobytes > MOST_KILOBYTES) process.exitCode = 1;
