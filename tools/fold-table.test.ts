import { expect, it } from 'vitest';
import { foldTable } from './fold-table.ts';

it('is what PHP ships; `vitest run -u tools/fold-table.test.ts` writes it again', async () => {
	await expect(foldTable()).toMatchFileSnapshot('../php/Cards/fold.json');
});
