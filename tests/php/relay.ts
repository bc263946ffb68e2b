import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { onTestFinished } from 'vitest';

/** Stands between a native site and its MariaDB, and can lose the answer to one statement. */
export async function startRelay(site) {
	const socket = (await site.php('echo DB_HOST;')).replace('localhost:', '');
	let toPass = Infinity;
	let lost;
	const server = createServer((php) => {
		const database = connect(socket);
		let statement = '';
		php.on('data', (bytes) => {
			// After four bytes of header and one that says "query".
			statement ||= bytes.toString('latin1', 5, 400);
			database.write(bytes);
		});
		database.on('data', (bytes) => {
			if (statement.includes('kingdom_builder_') && toPass-- === 0) {
				lost = statement;
				php.destroy();
			} else php.write(bytes);
			statement = '';
		});
		php.on('close', () => database.destroy());
		for (const side of [php, database]) side.on('error', () => php.destroy());
	}).listen(0, '127.0.0.1');
	onTestFinished(() => void server.close());
	await once(server, 'listening');

	/** Runs PHP as `site.stage` does. `lost` is absent if the plugin made no more than `step` statements. */
	return async function stageLosing(step, code) {
		[toPass, lost] = [step, undefined];
		const output = await site.stage(`
			$wpdb->close();
			$wpdb->dbhost = '127.0.0.1:${server.address().port}';
			$wpdb->db_connect();
			${code}`);
		return { output, lost };
	};
}
