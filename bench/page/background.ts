import { atMost, judge, median } from '../judge.ts';
import type { Row } from '../row.ts';
import type { Stage } from '../stage.ts';

/** Browsers call a task long from here on, since a key that waits so long is noticed. */
const LONG_TASK_MS = 50;

/** Each sample is the first use in a new page, which is the dearest. */
export async function backgroundRows(stage: Stage): Promise<Row[]> {
	const size = stage.largest;
	const { ours, cards } = await stage.pages(size);
	const { name } = cards[size >> 1];
	const misspelt = `${name[0]}q${name.slice(2)}`;
	const [suggesting, spending]: number[][] = [[], []];
	for (let round = 0; round < stage.times(3); round++) {
		const visit = await (await stage.visit()).open(ours, size);
		const { page } = visit;
		await page.evaluate(() => probe.searchBox().focus());
		if (!stage.options.quick) await visit.settle();
		suggesting.push(
			await page.evaluate(
				([query, meant]) =>
					probe.longestBlock(
						() => probe.enter(query),
						() =>
							probe
								.within('kb-filters')!
								.querySelector('.suggestions')
								?.textContent!.includes(meant),
					),
				[misspelt, name],
			),
		);
		await page.evaluate((all) => (probe.enter(''), probe.showing(all)), size);
		spending.push(
			await page.getByRole('button', { name: 'Spend the rest' }).evaluate((button: HTMLElement) =>
				probe.longestBlock(
					() => button.click(),
					() => probe.within('kb-spend-panel')?.querySelector('.way'),
				),
			),
		);
		await visit.close();
	}
	const row = (what: string, blocks: number[]) =>
		judge(
			`${what}: longest wait for a key`,
			size,
			{ ours: median(blocks), unit: 'ms' },
			atMost(LONG_TASK_MS, 'ms'),
		);
	return [row('Near spellings', suggesting), row('“Spend the rest”', spending)];
}
