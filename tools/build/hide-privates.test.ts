import { runInNewContext } from 'node:vm';
import { transformSync } from 'esbuild';
import { expect, it } from 'vitest';
import hidePrivates from './hide-privates.ts';

/** What the class's `run` gives, and the names that an instance shows. */
function run(members) {
	const source = `class One { ${members} }\n[new One().run(), Object.keys(new One()).join()]`;
	const { code } = transformSync(hidePrivates(source), { loader: 'ts' });
	return [...runInNewContext(code)];
}

it('hides fields, methods and accessors that only `this` reaches', () => {
	const members = `
		open = 1;
		private readonly step = 2;
		private sum = 0;
		private get twice() { return this.sum * 2; }
		private add = (step: number) => (this.sum += step);
		private async idle() {}
		run() { [this.open, this.step].forEach((one) => this.add(one)); this.idle(); return this.twice; }`;
	expect(run(members)).toEqual([6, 'open']);
});

it.each([
	['taken apart', 'const { held } = this; return held;'],
	['read from another instance', 'return new One().held;'],
	['named by a string', 'return this["held"];'],
	['also another object’s', 'return { held: 3, read() { return this.held; } }.read();'],
])('leaves a member that is %s', (_, body) => {
	expect(run(`private held = 3; run() { ${body} }`)).toEqual([3, 'held']);
});

it('leaves a reactive property', () => {
	const members = 'declare private tab; constructor() { this.tab = 4; } run() { return this.tab; }';
	expect(run(members)).toEqual([4, 'tab']);
});
