import { expect, it } from 'vitest';
import { listOf } from './testing/table.ts';

it('shows a spell’s description before its other texts, which then keep their labels', async () => {
	const list = await listOf(`Name,Level,Classes,Material,Text
Dart,1,Wizard,,"Three darts of light fly from your hand, and each strikes a creature that you can see."
Blast,3,Wizard,"A pinch of soot from a chimney that was swept at dawn.","A ball of flame bursts at a point that you choose, and burns all who stand near it."
`);
	const { fields } = list.catalogFor(({ level }) => level).settings;
	const texts = fields.filter(({ type }) => type === 'text').map(({ key }) => key);
	expect(texts).toEqual(['name', 'text', 'material']);
});
