import assert from 'node:assert/strict';
import { REST_NAMESPACE } from '../core/publish/index.ts';
import { judge } from './judge.ts';
import type { Row } from './row.ts';
import { medianTimes } from './server/requests.ts';
import type { Stage } from './stage.ts';
import { naiveFilter } from './typing.ts';

/** A visitor's request for the first page of the cards that match, beside one with no filter. */
export async function restRows(stage: Stage): Promise<Row[]> {
	const { largest } = stage;
	const { cards } = await stage.pages(largest);
	const route = `/${REST_NAMESPACE}/databases/cards-${largest}/cards`;
	const url = `${(await stage.site()).url}/index.php?rest_route=${route}`;
	const reads = [
		{
			name: 'two filters',
			url: `${url}&filter[faction]=gath&filter[gold]=..2`,
			found: cards.filter(({ faction, gold }) => faction === 'Gath' && Number(gold ?? 3) <= 2),
		},
		{
			name: 'two words',
			url: `${url}&search=silver+knight`,
			found: naiveFilter(cards)('silver knight'),
		},
	];
	for (const read of reads) {
		const response = await fetch(read.url);
		assert.equal(response.headers.get('X-WP-Total'), String(read.found.length));
		assert.equal((await response.json())[0]?.id, read.found[0]?.id);
	}
	const [peer, ...times] = await medianTimes([{ url }, ...reads], stage.times(9));
	return reads.map(({ name }, place) => {
		const figures = { ours: times[place], peer, peerName: 'No filter', unit: 'ms' };
		return judge(`A REST read with ${name}`, largest, figures);
	});
}
