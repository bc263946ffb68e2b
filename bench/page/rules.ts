import { byName } from '../../core/cards/order.ts';
import type { Card } from '../../core/cards/types.ts';
import { makeCards } from '../cards.ts';
import { anySize, inTurn, judge, median } from '../judge.ts';
import type { Row } from '../row.ts';
import { makeList, NO_RULES, RULE_CARDS, THIRTY_RULES } from '../rules.ts';
import type { Stage } from '../stage.ts';
import { add, ROWS } from './actions.ts';
import type { Visit } from './visit.ts';

const LIST_SIZE = 100;
const LITTLE_DEARER = anySize({ words: 'Within 1.2×', holds: (ours, base) => ours <= base * 1.2 });

export async function ruleRows(stage: Stage): Promise<Row[]> {
	const cards = makeCards(RULE_CARDS).sort(byName);
	// The rows in view are those that will be added.
	const list = makeList(cards.slice(ROWS), 0, stage.times(LIST_SIZE, 10));
	const players = [];
	for (const settings of [THIRTY_RULES, NO_RULES]) {
		const address = await stage.builderPage(`rules-${settings.rules!.length}`, cards, settings);
		const visit = await (await stage.visit()).open(address, RULE_CARDS);
		await build(visit, list);
		players.push({ visit, work: [] as number[] });
	}
	const [ours, peer] = players;
	// Or the row could be met by not checking the rules.
	await ours.visit.page.getByText('At least 200 cards').first().waitFor({ state: 'attached' });
	for (let nth = 0; nth < stage.times(3 * ROWS, 3); nth++) {
		for (const { visit, work } of inTurn(players, nth)) {
			work.push(await visit.work(await add(visit.page, nth)));
		}
	}
	const figures = {
		ours: median(ours.work),
		peer: median(peer.work),
		peerName: 'No rules',
		unit: 'ms',
	};
	const name = `Add to ${list.length} cards under ${THIRTY_RULES.rules!.length} rules`;
	return [judge(`${name}: main-thread work`, RULE_CARDS, figures, LITTLE_DEARER)];
}

function build({ page }: Visit, list: Card[]): Promise<void> {
	return page.evaluate(
		async ([cards, all]) => {
			for (const { id, name } of cards) {
				const find = (part: string) =>
					probe.scroller().querySelector<HTMLElement>(`[data-id="${id}"] ${part}`);
				probe.enter(`name:"${name}"`);
				await probe.painted(() => find('[data-action=add]'));
				find('[data-action=add]')!.click();
				await probe.painted(() => find('.count')?.textContent!.includes('1'));
			}
			probe.enter('');
			await probe.showing(all);
		},
		[list.map(({ id, name }) => ({ id, name })), RULE_CARDS] as const,
	);
}
