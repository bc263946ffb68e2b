import { join } from 'node:path';
import { ROOT } from './paths.ts';
import { runTool } from './problem.ts';
import { allMessages, messagesAsPot } from './translations/template.ts';
import { writeWhole } from './write-file.ts';

await runTool(async () => {
	const path = 'languages/kingdom-builder.pot';
	writeWhole(join(ROOT, path), messagesAsPot(allMessages()));
	console.log(`Wrote ${path}.`);
});
