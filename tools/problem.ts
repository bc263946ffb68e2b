/** A failure that the person running a tool can fix. Its message is all they need to see. */
export class Problem extends Error {}

/** Runs a tool, and reports a `Problem` without a stack trace. */
export async function runTool(tool: () => Promise<void>): Promise<void> {
	try {
		await tool();
	} catch (error) {
		console.error(error instanceof Problem ? error.message : error);
		process.exit(1);
	}
}
