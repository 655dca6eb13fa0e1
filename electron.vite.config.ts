import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'electron-vite';
import type { Plugin } from 'vite';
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

/**
 * The tagger's models are megabytes of JSON that it requires at first use. Left in the bundle, they
 * would be scanned before the worker could read a file.
 */
const modelsAsFiles: Plugin = {
  name: 'models-as-files',
  enforce: 'pre',
  resolveId: {
    filter: { id: /\.json$/ },
    async handler(source, importer) {
      if (!importer?.includes('wink-eng-lite-web-model')) return;
      const model = await this.resolve(source, importer);
      return model && `${model.id}.file.cjs`;
    },
  },
  load: {
    filter: { id: /\.json\.file\.cjs$/ },
    handler(id) {
      const path = id.replace(/\.file\.cjs$/, '');
      const fileName = basename(path);
      this.emitFile({ type: 'asset', fileName, source: readFileSync(path) });
      const beside = `require('node:path').join(__dirname, ${JSON.stringify(fileName)})`;
      return `module.exports = JSON.parse(require('node:fs').readFileSync(${beside}, 'utf8'));`;
    },
  },
};

// Everything is bundled, so the app starts without resolving modules and ships no node_modules.
export default defineConfig({
  main: {
    define: { BUILT_AT: JSON.stringify(new Date().toISOString()) },
    plugins: [modelsAsFiles],
    build: { externalizeDeps: false, license, rolldownOptions: { output: { minify: true } } },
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
      chunkSizeWarningLimit: 1000,
      cssCodeSplit: false,
      modulePreload: { polyfill: false },
      rolldownOptions: { treeshake: { manualPureFunctions: ['memoised', 'settingsSection'] } },
    },
  },
});
