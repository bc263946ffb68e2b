/** Runs `cleanUp` and exits on Ctrl-C, or when npm is ended. */
export function onStop(cleanUp: () => Promise<void>): void {
	let stopping: Promise<void> | undefined;
	// Ctrl-C may arrive twice: from the terminal, and passed on by npm.
	const stop = () => void (stopping ??= cleanUp().finally(() => process.exit(0)));
	for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, stop);

	if (process.env.npm_lifecycle_event !== 'start') return;
	// npm signals the shell between us, which may die without passing the signal on.
	const parent = process.ppid;
	setInterval(() => process.ppid !== parent && stop(), 200).unref();
}
