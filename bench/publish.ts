import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { cpus, loadavg, totalmem } from 'node:os';
import { join } from 'node:path';
import { readSpreadsheet } from '../core/intake/index.ts';
import { LIMITS } from '../core/shared/limits.ts';
import { loadCards, publish, REST_NAMESPACE, type Transport } from '../core/publish/index.ts';
import { Refusal } from '../core/shared/refusal.ts';
import { startSite } from '../tests/support/site.ts';
import { makeCards, SETTINGS, toCsv } from './cards.ts';
import { bytesPerEdit } from './edits.ts';

const COUNTS = [5_000, 20_000, 50_000];
const RUNS = 5;

/** Logs the peak memory of each request that serves the plugin, and what WordPress took first. */
const METER = `<?php add_action( 'init', static function () {
	$booted = memory_get_peak_usage();
	register_shutdown_function( static function () use ( $booted ) {
		$line = json_encode( array( memory_get_peak_usage(), $booted ) ) . "\\n";
		file_put_contents( WP_CONTENT_DIR . '/meter.log', $line, FILE_APPEND | LOCK_EX );
	} );
}, PHP_INT_MAX );`;

interface Sample {
	ms: number;
	peak: number;
	/** The part of the peak that came after WordPress had loaded. */
	growth: number;
}

const site = await startSite({ kind: 'native' });
const meterLog = join(site.dir, 'wp-content/meter.log');

const transport: Transport = async (method, route, body) => {
	const answer = await site.rest(method, `/${REST_NAMESPACE}${route}`, body);
	if (answer.status >= 400) throw new Refusal(answer.body.code, answer.body.message);
	return answer.body;
};

async function measure<T>(samples: Sample[], work: () => Promise<T>): Promise<T> {
	writeFileSync(meterLog, '');
	const start = performance.now();
	const result = await work();
	const ms = performance.now() - start;
	// PHP writes its line after the answer has gone out.
	await new Promise((resolve) => setTimeout(resolve, 100));
	const lines = readFileSync(meterLog, 'utf8').split('\n').filter(Boolean);
	const requests = lines.map((line) => JSON.parse(line) as [number, number]);
	samples.push({
		ms,
		peak: Math.max(0, ...requests.map(([peak]) => peak)),
		growth: Math.max(0, ...requests.map(([peak, booted]) => peak - booted)),
	});
	return result;
}

/** Each run has its own seed, so that it finds no chunk stored already. */
async function journey(count: number, seeds: number[]) {
	const steps: Record<string, Sample[]> = { Read: [], Publish: [], Render: [], Serve: [] };
	let fileBytes = 0;
	for (const seed of seeds) {
		const slug = `cards-${seed}`;
		const file = toCsv(makeCards(count, seed));
		fileBytes = file.length;
		const page = await site.createPage(
			`<!-- wp:kingdom-builder/builder {"database":"${slug}"} /-->`,
		);
		const { cards, settings } = await measure(steps.Read, () =>
			readSpreadsheet(file, { settings: SETTINGS }),
		);
		const summary = await measure(steps.Publish, () =>
			publish(transport, { slug, base: null, settings, cards }),
		);
		const html = await measure(steps.Render, async () => (await fetch(page)).text());
		const served = await measure(steps.Serve, () => loadCards(summary));
		assert.match(html, /data-part="cards"/);
		assert.equal(served.length, count);
	}
	return { count, fileBytes, steps };
}

const show = (value: number, digits = 0) =>
	value.toLocaleString('en', { minimumFractionDigits: digits, maximumFractionDigits: digits });
const row = (...cells: string[]) => console.log(`| ${cells.join(' | ')} |`);
const median = (samples: Sample[], key: keyof Sample) =>
	samples.map((sample) => sample[key]).sort((a, b) => a - b)[Math.floor(samples.length / 2)];

function printJourneys(journeys: Awaited<ReturnType<typeof journey>>[]): void {
	const headings = [
		'Step',
		'Cards',
		'Time, ms',
		'µs a card',
		'Ratio',
		'PHP peak, MB',
		'Growth, MB',
		'Growth, bytes a card',
	];
	row(...headings);
	row('---', ...headings.slice(1).map(() => '--:'));
	for (const step of Object.keys(journeys[0].steps)) {
		const first = median(journeys[0].steps[step], 'ms') / journeys[0].count;
		for (const { count, steps } of journeys) {
			const [ms, peak, growth] = (['ms', 'peak', 'growth'] as const).map((key) =>
				median(steps[step], key),
			);
			const memory = [show(peak / 1e6, 1), show(growth / 1e6, 1), show(growth / count)];
			const time = [show(ms), show((ms * 1000) / count, 1), show(ms / count / first, 2)];
			row(step, show(count), ...time, ...memory.map((cell) => (peak ? cell : '–')));
		}
	}
	const sizes = journeys.map(({ fileBytes }) => `${show(fileBytes / 1e6, 1)} MB`);
	console.log(`\nThe files: ${sizes.join(', ')}.\n`);
}

async function printEdits(): Promise<void> {
	row('An edit to one of', 'Mean, kB', 'Most, kB');
	row('---', '--:', '--:');
	for (const count of [1_000, LIMITS.cards]) {
		const bytes = await bytesPerEdit(site, transport, count);
		const mean = bytes.reduce((sum, one) => sum + one) / bytes.length;
		row(`${show(count)} cards`, show(mean / 1000, 1), show(bytes.at(-1)! / 1000, 1));
	}
	console.log();
}

/** One card too many, at each of the three places that count them. */
async function printRefusals(): Promise<void> {
	const cards = makeCards(LIMITS.cards + 1);
	const file = toCsv(cards);
	const publication = { slug: 'too-many', base: null, settings: SETTINGS, cards };
	let commit!: Parameters<Transport>;
	await publish(
		async (...request) =>
			request[1].endsWith('/chunks') ? transport(...request) : (commit = request),
		{ ...publication, limits: { ...LIMITS, cards: Infinity } },
	);
	const attempts = {
		'The reader': () => readSpreadsheet(file, { settings: SETTINGS }),
		'The publisher, before any request': () => publish(transport, publication),
		'PHP, if a client sends them anyway': () => transport(...commit),
	};
	row(`Refusing ${show(cards.length)} cards`, 'Time, ms');
	row('---', '--:');
	for (const [who, attempt] of Object.entries(attempts)) {
		const samples: Sample[] = [];
		for (let run = 0; run < RUNS; run++) {
			await measure(samples, () =>
				assert.rejects(attempt, { name: 'Refusal', message: /50,?000/ }),
			);
		}
		row(who, show(median(samples, 'ms')));
	}
}

try {
	const software = await site.php(`printf( 'WordPress %s, PHP %s with memory_limit %s, %s',
		get_bloginfo( 'version' ), PHP_VERSION, ini_get( 'memory_limit' ), $wpdb->db_server_info() );`);
	console.log(`${cpus().length} × ${cpus()[0].model}, ${show(totalmem() / 2 ** 30)} GB`);
	console.log(`Node ${process.versions.node}, ${software}. Medians of ${RUNS} runs.\n`);
	writeFileSync(join(site.dir, 'wp-content/mu-plugins/meter.php'), METER);

	await printEdits();
	// Warms the opcode cache and the JIT.
	await journey(COUNTS[0], [0]);
	const journeys = [];
	for (const count of COUNTS) {
		journeys.push(
			await journey(
				count,
				Array.from({ length: RUNS }, (_, run) => count + run),
			),
		);
	}
	printJourneys(journeys);
	await printRefusals();
	console.log(`\nLoad average: ${show(loadavg()[0], 1)}`);
	assert.equal(site.debugLog(), '');
} finally {
	await site.stop();
}
