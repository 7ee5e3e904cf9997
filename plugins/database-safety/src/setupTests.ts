import '@testing-library/jest-dom';

// jsdom's CSS parser fails on every rule inside @media, and the warnings would bury real ones.
/* eslint-disable no-console */
const warn = console.warn;
console.warn = (...args: unknown[]): void => {
  if (!String(args[0]).includes('[JSS] processedRuleToParse')) warn(...args);
};
