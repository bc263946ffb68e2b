import { expect, it } from 'vitest';
import { readListFile } from './list-file.ts';

const LIST = '2 Élan Rider\r\n1 Épée du château\r\n';
const read = (bytes) => readListFile(new File([bytes], 'rush.txt'));

it.each([
	['UTF-8', Buffer.from(LIST)],
	['UTF-8 with a mark', Buffer.from(`\ufeff${LIST}`)],
	['UTF-16', Buffer.from(`\ufeff${LIST}`, 'utf16le')],
	['UTF-16 with no mark', Buffer.from(LIST, 'utf16le').swap16()],
	['Windows-1252', Buffer.from(LIST, 'latin1')],
])('reads %s', async (_, bytes) => expect(await read(bytes)).toBe(LIST));

it('names a file that is not text, is too big or cannot be opened', async () => {
	const image = Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex');
	await expect(read(image)).rejects.toThrow('“rush.txt” is not a text file');
	const arrayBuffer = () => Promise.reject(new Error());
	await expect(readListFile({ name: 'a', size: 4_000_001, arrayBuffer })).rejects.toThrow(
		'over 4 MB',
	);
	await expect(readListFile({ name: 'a', size: 0, arrayBuffer })).rejects.toThrow('a folder');
});
