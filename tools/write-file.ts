import { randomUUID } from 'node:crypto';
import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';

/** Writes a file so that another process reads the old one or the new one, never a part. */
export function writeWhole(path: string, content: string | Uint8Array): void {
	const draft = `${path}.${randomUUID()}`;
	mkdirSync(dirname(path), { recursive: true });
	writeFileSync(draft, content);
	renameSync(draft, path);
}
