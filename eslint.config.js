import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import reactHooks from 'eslint-plugin-react-hooks';
import globals from 'globals';
import tseslint from 'typescript-eslint';

/** What each layer may import. Every arrow points towards `core`. */
const LAYERS = {
  core: [],
  model: ['core'],
  workspace: ['core', 'model'],
  ipc: ['core'],
  cli: ['core', 'model', 'workspace'],
  main: ['core', 'model', 'workspace', 'ipc'],
  preload: ['ipc'],
  renderer: ['core', 'ipc'],
};

const NODE = { group: ['node:*'], message: 'This layer runs without Node.' };
const ELECTRON = { group: ['electron'], message: 'Only main and preload may use Electron.' };
const REACT = { group: ['react', 'react-*', 'zustand'], message: 'Only the renderer draws.' };
const SOCKETS = {
  regex: '^((node:)?(net|tls|dgram|http|https|http2)|openai)$',
  message: 'Only src/model may open a socket.',
};
const BANNED_PACKAGES = {
  core: [NODE, ELECTRON, REACT, SOCKETS],
  model: [ELECTRON, REACT],
  workspace: [ELECTRON, REACT, SOCKETS],
  ipc: [NODE, ELECTRON, REACT, SOCKETS],
  cli: [ELECTRON, REACT, SOCKETS],
  main: [REACT, SOCKETS],
  preload: [NODE, REACT, SOCKETS],
  renderer: [NODE, ELECTRON, SOCKETS],
};

function layerRules([layer, allowed]) {
  const others = Object.keys(LAYERS).filter((name) => name !== layer && !allowed.includes(name));
  const outward = {
    regex: `^(\\.\\./)+(${others.join('|')})/`,
    message: `src/${layer} may import only: ${allowed.join(', ') || 'itself'}.`,
    // The contract takes the types of requests from their handlers.
    allowTypeImports: layer === 'ipc',
  };
  const bannedGlobals = [
    ...(layer === 'model' ? [] : ['fetch', 'WebSocket', 'XMLHttpRequest']),
    ...(layer === 'core' ? ['process', 'window', 'document', 'performance', 'Buffer'] : []),
  ];
  return {
    files: [`src/${layer}/**`],
    rules: {
      '@typescript-eslint/no-restricted-imports': [
        'error',
        { patterns: [outward, ...BANNED_PACKAGES[layer]] },
      ],
      'no-restricted-globals': ['error', ...bannedGlobals],
    },
  };
}

export default defineConfig(
  { ignores: ['out', 'release', '.cache', 'test-results'] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node } },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: ['src/**'],
    extends: [tseslint.configs.recommended],
  },
  {
    files: ['src/**/*.{ts,tsx}'],
    extends: [tseslint.configs.recommendedTypeChecked, tseslint.configs.stylistic],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      eqeqeq: 'error',
      'max-lines': ['error', { max: 320, skipBlankLines: true, skipComments: true }],
      '@typescript-eslint/no-non-null-assertion': 'error',
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  ...Object.entries(LAYERS).map(layerRules),
  {
    files: ['src/core/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector:
            "NewExpression[callee.name='Date'][arguments.length=0], MemberExpression[object.name='Date'][property.name='now']",
          message: 'The core has no clock: take the time as an argument.',
        },
      ],
    },
  },
  { files: ['src/renderer/**'], extends: [reactHooks.configs.flat.recommended] },
  { files: ['test/e2e/**', 'bench/**'], languageOptions: { globals: globals.browser } },
);
