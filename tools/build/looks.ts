import { join } from 'node:path';
import { ICONS } from '../../core/cards/icons.ts';
import { NAMED_COLOURS } from '../../core/cards/looks.ts';
import { ROOT } from '../paths.ts';
import { writeWhole } from '../write-file.ts';

/** Writes the icons and the named colours where php/Community/CardPages/Badges.php reads them. */
export const packLooks = (): void =>
	writeWhole(
		join(ROOT, 'build/looks.json'),
		JSON.stringify({ icons: ICONS, colours: NAMED_COLOURS }),
	);
