import { expect, it } from 'vitest';
import { BLANK_API, SHIPPED_PROFILE } from '../profiles/index.ts';
import { refuseKeysIn } from './keys.ts';

const check =
	(end, body = '') =>
	() => {
		const sources = [{ ...BLANK_API, url: `https://api.example/${end}`, body }];
		refuseKeysIn([{ ...SHIPPED_PROFILE, sources }], ['ab+cd/ef==']);
	};

it('refuses a profile with the key in it, however that is written', () => {
	expect(check('ab+cd/ef==')).toThrow('must not be part');
	expect(check('?x=ab%2Bcd%2Fef%3D%3D')).toThrow('must not be part');
});

it('refuses a key that was pasted with the address or body, and never entered', () => {
	expect(check('?api_key=0123456789')).toThrow('must not be part');
	expect(check('', '{"apiKey":"0123456789"}')).toThrow('must not be part');
	expect(check('?key={handle}&token=0x0123456789', '{"key":"rank"}')).not.toThrow();
});
