const BACK = '(?:card[ _-]?)?(?:back|rear|reverse|verso)(?:[ _-]?(?:side|face))?';
const FRONT = '(?:front|face|recto)(?:[ _-]?(?:side|face))?';

const BACKS_FOLDER = new RegExp(`(?:^|[/\\\\])${BACK}s?[/\\\\][^/\\\\]*$`, 'i');

/** `Grunt (back)`, `Grunt_back`, `back-Grunt`, `GruntBack`, `Grunt-b` and `017b`, but not `Fallback`. */
const spellings = (word: string, camel: string, letter: string): RegExp[] => [
	new RegExp(`[([]${word}[)\\]]$`, 'i'),
	new RegExp(`[ _.-]${word}$|^${word}[ _.-]`, 'i'),
	new RegExp(`${camel}$`),
	new RegExp(`(?<=[\\d _.-])${letter}$`, 'i'),
];
const MARKS = [
	...spellings(BACK, 'Back', 'b').map((mark) => ({ mark, back: true })),
	...spellings(FRONT, 'Front', '[af]').map((mark) => ({ mark, back: false })),
];

export const inFolderOfBacks = (path: string): boolean => BACKS_FOLDER.test(path);

/** Each way to read a file's name as a card's and a side's: the path without the side, and which. */
export function sidesOf(path: string): { path: string; back: boolean; bracketed: boolean }[] {
	const start = path.search(/[^/\\]*$/);
	const end = path.lastIndexOf('.');
	const stem = path.slice(start, end);
	return MARKS.filter(({ mark }) => mark.test(stem)).map(({ mark, back }) => ({
		path:
			path.slice(0, start) +
			stem.replace(mark, '').replace(/^[ _-]+|[ _-]+$/g, '') +
			path.slice(end),
		back,
		bracketed: /[)\]]$/.test(stem) && !/[)\]]$/.test(stem.replace(mark, '')),
	}));
}
