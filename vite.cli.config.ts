import { defineConfig } from 'vite';

// Bundling the dependencies spares Node resolving some thousand modules at every start.
export default defineConfig({
  logLevel: 'error',
  ssr: { noExternal: true, resolve: { mainFields: ['module', 'main'] } },
  build: {
    ssr: 'src/cli/index.ts',
    outDir: 'out/cli',
    target: 'node20',
    rolldownOptions: { output: { entryFileNames: 'index.js', chunkFileNames: '[name].js' } },
  },
});
