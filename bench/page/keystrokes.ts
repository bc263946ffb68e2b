import { anySize, atMost, faster, inTurn, judge, median, p95, SMALL_SIZE } from '../judge.ts';
import type { Row } from '../row.ts';
import type { Pages, Stage } from '../stage.ts';
import { demoPhrases, PHRASES } from '../typing.ts';
import { type Samples, Typist } from './typist.ts';

const MEDIAN = 'Keystroke to painted list, median';
const WORK = 'Main-thread work a keystroke';
/** A search box and nothing else: the least that a key can cost in this browser and theme. */
const IDLE_BOX = '<!-- wp:html --><p class="dt-search"><input type="search"></p><!-- /wp:html -->';

/** The builder, DataTables and any others take turns at each phrase. */
async function race(stage: Stage, pages: Pages, phrases: string[], ...others: Typist[]) {
	const typists = [];
	for (const address of [pages.ours, pages.peer]) {
		const visit = await (await stage.visit()).open(address, pages.cards.length);
		typists.push(new Typist(visit, pages.cards));
	}
	const [ours, peer] = typists;
	if (!stage.options.quick) await ours.visit.settle();
	for (const [round, phrase] of phrases.entries()) {
		for (const typist of inTurn([...typists, ...others], round)) await typist.type(phrase);
	}
	const compare = (figure: typeof median, key: keyof Samples, typist = ours) => ({
		ours: figure(typist[key]),
		peer: figure(peer[key]),
		peerName: 'DataTables',
		unit: 'ms',
	});
	return { ours, compare };
}

async function idleBox(stage: Stage): Promise<Typist> {
	const visit = await stage.visit();
	await visit.page.goto(await (await stage.site()).createPage(IDLE_BOX));
	return new Typist(visit);
}

export async function keystrokeRows(stage: Stage): Promise<Row[]> {
	const rows = [];
	for (const size of stage.options.sizes) {
		const isJudged = size === SMALL_SIZE || size === stage.largest;
		const phrases = PHRASES.slice(0, stage.times(isJudged ? PHRASES.length : 5));
		const floors = isJudged && !stage.options.quick ? [await idleBox(stage)] : [];
		const { ours, compare } = await race(stage, await stage.pages(size), phrases, ...floors);
		const lead = size === SMALL_SIZE ? anySize(faster(1.3)) : faster(3);
		rows.push(
			judge(MEDIAN, size, compare(median, 'times'), lead),
			judge('Keystroke to painted list, p95', size, compare(p95, 'times'), faster(2)),
			judge(WORK, size, compare(median, 'work'), atMost(16, 'ms')),
			...floors.flatMap((floor) => [
				judge('The floor: a key in an idle box, median', size, compare(median, 'times', floor)),
				judge('The floor: a key in an idle box, p95', size, compare(p95, 'times', floor)),
			]),
		);

		if (size === stage.largest) {
			ours.work = [];
			await ours.visit.throttle(4);
			for (const phrase of phrases.slice(0, 6)) {
				await ours.type(phrase.slice(0, stage.times(Infinity, 3)));
			}
			const figures = { ours: median(ours.work), unit: 'ms' };
			rows.push(judge(`${WORK}, CPU ÷ 4`, size, figures, atMost(50, 'ms')));
		}
		await stage.closeVisits();
	}
	return rows;
}

/** The demo has colours, icons, symbols and rules. DataTables shows its cards as plain text. */
export async function demoRows(stage: Stage): Promise<Row[]> {
	// It runs the same code as the rows above, and installing it takes seconds.
	if (stage.options.quick) return [];
	const pages = await stage.demo();
	const { length } = pages.cards;
	const { compare } = await race(stage, pages, demoPhrases(pages.cards, 10));
	return [
		judge(`The demo: ${MEDIAN.toLowerCase()}`, length, compare(median, 'times')),
		judge(`The demo: ${WORK.toLowerCase()}`, length, compare(median, 'work')),
	];
}
