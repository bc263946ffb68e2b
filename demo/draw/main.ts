import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { ART_FOLDER, drawArt } from './art.ts';

const art = drawArt();
rmSync(ART_FOLDER, { recursive: true, force: true });
mkdirSync(ART_FOLDER);
for (const [file, svg] of art) writeFileSync(new URL(encodeURIComponent(file), ART_FOLDER), svg);
process.stdout.write(`Drew ${art.size} faces.\n`);
