import { build } from './build/build.ts';
import { runTool } from './problem.ts';

await runTool(() => build(process.argv.slice(2)));
