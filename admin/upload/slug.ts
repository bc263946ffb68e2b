import { fold } from '../../core/cards/fold.ts';
import { DEMO_SLUG } from '../../demo/install.ts';

const FIRST_SLUG = 'cards';
/** Leaves room for a number within the 60 characters that a slug may have. */
const STEM_LENGTH = 50;

/**
 * The slug of a new database: `cards` for a site's first, and made from the title after that.
 *
 * @param used The site's databases and its freed slugs, whose articles the new one must not take over.
 */
export function slugFor(title: string, used: { database: string }[]): string {
	const existing = used.map(({ database }) => database);
	if (existing.every((slug) => slug === DEMO_SLUG)) return FIRST_SLUG;
	const words = fold(title)
		.replaceAll("'", '')
		.slice(0, STEM_LENGTH)
		.match(/[a-z0-9]+/g);
	const stem = words?.join('-') ?? FIRST_SLUG;
	const taken = new Set([...existing, DEMO_SLUG]);
	let slug = stem;
	for (let number = 2; taken.has(slug); number++) slug = `${stem}-${number}`;
	return slug;
}
