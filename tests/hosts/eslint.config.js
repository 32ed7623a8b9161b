// For all of the project's JavaScript. Paths are from the project's root, where `./dev lint` runs ESLint.
import { require } from './support/packages.js';

const js = require('@eslint/js');
const globals = require('globals');

export default [
  { ignores: ['build*/', 'runtime/js/parts/'] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: { eqeqeq: 'error', 'no-var': 'error', 'prefer-const': 'error' },
  },
  { files: ['tests/**'], languageOptions: { globals: globals.node } },
];
