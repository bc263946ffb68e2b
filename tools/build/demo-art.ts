import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { ROOT } from '../paths.ts';
import { writeWhole } from '../write-file.ts';

const FOLDER = join(ROOT, 'demo/art');

/** Writes every demo card's face, by its name, into the file that php/Delivery/DemoArt.php serves. */
export function packDemoArt(): void {
	const faces = readdirSync(FOLDER)
		.sort()
		.map((file) => [basename(file, '.svg'), readFileSync(join(FOLDER, file), 'utf8')]);
	writeWhole(join(ROOT, 'build/demo-art.json'), JSON.stringify(Object.fromEntries(faces)));
}
