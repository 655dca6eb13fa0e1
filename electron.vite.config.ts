import react from '@vitejs/plugin-react';
import { defineConfig } from 'electron-vite';
import { NONCE_PLACEHOLDER } from './src/ipc/channels';

const license = { fileName: 'licences.md' };

/** Core modules only define things, so those that the page does not use can go, with their imports. */
const pureCore = {
  name: 'pure-core',
  transform: {
    filter: { id: '**/src/core/**' },
    handler: () => ({ moduleSideEffects: false }),
  },
};

// Everything is bundled, so the app starts without resolving modules and ships no node_modules.
export default defineConfig({
  main: {
    build: { externalizeDeps: false, license },
  },
  preload: {
    // A sandboxed preload cannot be an ES module.
    build: { externalizeDeps: false, rolldownOptions: { output: { format: 'cjs' } } },
  },
  renderer: {
    plugins: [react(), pureCore],
    html: { cspNonce: NONCE_PLACEHOLDER },
    build: {
      license,
      minify: true,
      assetsInlineLimit: 0,
      chunkSizeWarningLimit: 4000,
      rolldownOptions: { treeshake: { manualPureFunctions: ['memoised', 'settingsSection'] } },
    },
  },
});
