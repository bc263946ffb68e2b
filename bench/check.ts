import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { ROOT } from '../tools/paths.ts';
import { makeCards, toCsv } from './cards.ts';
import { anySize, inTurn, judge, median } from './judge.ts';
import type { Row } from './row.ts';
import { makeList, RULE_CARDS, THIRTY_RULES } from './rules.ts';
import type { Stage } from './stage.ts';

const LINES = 30;
const TEN_TIMES = anySize({ words: 'Within 10×', holds: (ours, read) => ours <= read * 10 });

/** Times the two commands from start to exit, bundled as the npm package has them. */
export async function checkRows(stage: Stage): Promise<Row[]> {
	const folder = mkdtempSync(join(tmpdir(), 'kb-check-'));
	try {
		const count = stage.times(1000, 30);
		const copies = writeFiles(folder, count);
		const read = { words: ['read', 'cards.csv'], times: [] as number[], output: '' };
		const check = { ...read, words: ['check', 'cards.csv', 'lists'], times: [] as number[] };
		for (let round = 0; round < stage.times(5); round++) {
			for (const command of inTurn([read, check], round)) {
				const args = ['cards.mjs', ...command.words, '--preset', 'preset.json'];
				const start = performance.now();
				const output = execFileSync(process.execPath, args, {
					cwd: folder,
					env: {},
					maxBuffer: Infinity,
				});
				command.times.push(performance.now() - start);
				command.output = output.toString();
			}
		}
		const { usage } = JSON.parse(check.output) as { usage: { copies: number }[] };
		const found = usage.reduce((sum, card) => sum + card.copies, 0);
		if (found !== copies)
			throw new Error(`The lists hold ${copies} cards, but ${found} were read.`);
		const figures = { ours: median(check.times), peer: median(read.times), unit: 'ms' };
		const name = `Check ${count.toLocaleString('en')} lists`;
		return [judge(name, RULE_CARDS, { ...figures, peerName: 'Reading the cards' }, TEN_TIMES)];
	} finally {
		rmSync(folder, { recursive: true });
	}
}

/** Returns how many copies the lists hold in all. */
function writeFiles(folder: string, lists: number): number {
	const cards = makeCards(RULE_CARDS);
	const outfile = join(folder, 'cards.mjs');
	const entryPoints = [join(ROOT, 'cli/main.ts')];
	buildSync({ entryPoints, outfile, bundle: true, platform: 'node', format: 'esm' });
	writeFileSync(join(folder, 'cards.csv'), toCsv(cards));
	writeFileSync(join(folder, 'preset.json'), JSON.stringify(THIRTY_RULES));
	mkdirSync(join(folder, 'lists'));
	let copies = 0;
	for (let nth = 0; nth < lists; nth++) {
		const lines = makeList(cards, nth, LINES).map(({ name }, place) => {
			const quantity = 1 + (place % 3);
			copies += quantity;
			return `${quantity}x ${name}`;
		});
		writeFileSync(join(folder, `lists/${nth}.txt`), [`# List ${nth}`, ...lines].join('\n'));
	}
	return copies;
}
