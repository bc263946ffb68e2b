import { build } from './build/build.ts';
import { runTool } from './problem.ts';

await runTool(build);
