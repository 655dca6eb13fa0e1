/** Run by the build: does a command, and keeps its bytecode so that later runs need not compile. */
import { launch, saveBytecode } from './launcher';

void launch(process.argv.slice(2)).then(saveBytecode);
