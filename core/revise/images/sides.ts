const BACK = '(?:card[ _-]?)?(?:back|rear|reverse|verso)(?:[ _-]?(?:side|face))?';
const FRONT = '(?:front|face|recto)(?:[ _-]?(?:side|face))?';

const GAP = String.raw`\s_.–—-`;

const BACKS_FOLDER = new RegExp(`^${BACK}s?(?:[${GAP}]?(?:images|art))?$`, 'i');
const BACKS_WORD = new RegExp(`(?<![a-z])${BACK}s?(?![a-z])`, 'i');

/** `Grunt (back)`, `Grunt_back`, `back-Grunt`, `GruntBack`, `Grunt-b` and `017b`, but not `Fallback`. */
const spellings = (word: string, camel: string, letter: string): RegExp[] => [
	new RegExp(`[([]${word}[)\\]]$`, 'i'),
	new RegExp(`[${GAP}]${word}$|^${word}[${GAP}]`, 'i'),
	new RegExp(`${camel}$`),
	new RegExp(`(?<=[\\d${GAP}])${letter}$`, 'i'),
];
const MARKS = [
	...spellings(BACK, 'Back', 'b').map((mark) => ({ mark, back: true })),
	...spellings(FRONT, 'Front', '[af]').map((mark) => ({ mark, back: false })),
];

const foldersOf = (path: string, named: number) => path.split(/[/\\]/).slice(0, -named);

/** @param named How many of the path's last segments name the card, and so not its side. */
export const inFolderOfBacks = (path: string, named: number): boolean =>
	foldersOf(path, named).some((folder) => BACKS_FOLDER.test(folder));

/** `Unit backs` may hold backs, or be the name of a set, as `Strike Back` may. */
export const mayBeAmongBacks = (path: string): boolean =>
	foldersOf(path, 1).some((folder) => BACKS_WORD.test(folder));

/** Each way to read a file's name as a card's and a side's: the path without the side, and which. */
export function sidesOf(path: string): { path: string; back: boolean; bracketed: boolean }[] {
	const start = path.search(/[^/\\]*$/);
	const end = path.lastIndexOf('.');
	const stem = path.slice(start, end).trim();
	return MARKS.filter(({ mark }) => mark.test(stem)).map(({ mark, back }) => ({
		path:
			path.slice(0, start) +
			stem.replace(mark, '').replace(/^[\s_–—-]+|[\s_–—-]+$/g, '') +
			path.slice(end),
		back,
		bracketed: /[)\]]$/.test(stem) && !/[)\]]$/.test(stem.replace(mark, '')),
	}));
}
