import { spawnSync } from 'node:child_process';
import { readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { defineConfig, type Plugin } from 'vite';

const LARGE_TABLE = 100_000;

/** A large table is read quicker as JSON than as code, and quicker still if it is all ASCII. */
const tablesApart: Plugin = {
  name: 'tables-apart',
  enforce: 'pre',
  resolveId: {
    filter: { id: /\.json$/ },
    async handler(source, importer) {
      const file = (await this.resolve(source, importer))?.id;
      if (!file || statSync(file).size < LARGE_TABLE) return null;
      const json = JSON.stringify(JSON.parse(readFileSync(file, 'utf8'))).replace(
        /[^ -~]/g,
        (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`,
      );
      const asset = this.emitFile({ type: 'asset', name: basename(file), source: json });
      return { id: `./${this.getFileName(asset)}`, external: 'absolute' };
    },
  },
};

/** The bundle is CommonJS, as only a script can start from bytecode. A check of the sample makes that. */
const precompiled: Plugin = {
  name: 'precompiled',
  generateBundle() {
    this.emitFile({ type: 'asset', fileName: 'package.json', source: '{ "type": "commonjs" }\n' });
  },
  writeBundle({ dir = '' }) {
    const check = ['check', 'resources/sample-novel', '--no-report', '--json'];
    const { stderr } = spawnSync(process.execPath, [join(dir, 'precompile.js'), ...check]);
    if (stderr.length > 0) this.error(String(stderr));
  },
};

// Bundling the dependencies spares Node resolving some thousand modules at every start.
export default defineConfig({
  logLevel: 'error',
  plugins: [tablesApart, precompiled],
  ssr: { noExternal: true, resolve: { mainFields: ['module', 'main'] } },
  build: {
    ssr: true,
    ssrEmitAssets: true,
    outDir: 'out/cli',
    target: 'node20',
    license: { fileName: 'licences.md' },
    rolldownOptions: {
      input: ['src/cli/index.ts', 'src/cli/precompile.ts', 'src/cli/program.ts'],
      preserveEntrySignatures: 'allow-extension',
      output: {
        format: 'cjs',
        strict: true,
        entryFileNames: '[name].js',
        chunkFileNames: '[name].js',
        assetFileNames: '[name][extname]',
      },
    },
  },
});
