import { expect, it } from 'vitest';
import { SETTINGS } from '../../core/testing/cards.ts';
import { NO_SETUP, setUp } from './setup.ts';

it('gives a new game another’s backs only if the owner says so', () => {
	const settings = { ...SETTINGS, backPattern: '/backs/{name}.jpg' };
	const backsIf = (sharesImages) =>
		setUp({ settings, cards: [] }, { choice: 'file' }, { ...NO_SETUP, sharesImages }, [
			{ settings },
		]).backPattern;
	expect([backsIf(false), backsIf(true)]).toEqual(['', '/backs/{name}.jpg']);
});
