import { readSheet } from '../../intake/index.ts';
import { planUpload, readWithRecipe } from '../index.ts';

export async function read(csv: string, live?, recipe = {}) {
	const options = { settings: live?.settings, live: live?.cards };
	const sheet = await readSheet(new TextEncoder().encode(csv), {
		...options,
		...(recipe as any).sheetOptions,
	});
	return readWithRecipe(sheet, { format: 1, ...recipe }, options);
}

export async function upload(
	csv: string,
	live = null,
	{ mode = 'replace', renames, pairs, attended, ...recipe }: any = {},
) {
	return planUpload({
		live,
		reading: await read(csv, live, { mode, ...recipe }),
		mode,
		renames,
		pairs,
		attended,
	});
}

export const names = (cards) => cards.map(({ name }) => name);
export const named = ({ cards }, name: string) => cards.find((card) => card.name === name);
