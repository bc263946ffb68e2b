import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { readSpreadsheet } from '../core/intake/index.ts';
import { PRESETS } from '../presets/index.ts';
import { ART_FOLDER, drawArt } from './draw/art.ts';

const settings = PRESETS['legacys-allure'];
const bytesOf = (file) => readFileSync(new URL(file, import.meta.url));
const demo = await readSpreadsheet(bytesOf('cards.csv'), { settings });
const ofType = (type) => demo.cards.filter((card) => card.type === type);
const optionsOf = (key) => settings.fields.find((field) => field.key === key).options;

describe('the demo cards', () => {
	it('are 120 differently named cards in the preset’s twelve columns', () => {
		expect(demo.problems).toEqual([]);
		expect(demo.columns.map(({ key }) => key)).toEqual(settings.fields.map(({ key }) => key));
		expect(new Set(demo.cards.map(({ name }) => name)).size).toBe(120);
	});

	it.each(settings.fields.filter((field) => field.range || field.options))(
		'use every option of the $label filter, and no other value',
		({ key, options, range: [low, high] = [] }) => {
			const offered = options ?? Array.from({ length: high - low + 1 }, (_, n) => low + n);
			const used = demo.cards.map((card) => card[key]).filter((value) => value !== null);
			expect(new Set(used)).toEqual(new Set(offered));
		},
	);

	it('have the preset’s owners as heroes, who alone cost nothing', () => {
		expect(new Set(ofType('Hero').map(({ name }) => name))).toEqual(new Set(optionsOf('owner')));
		expect(demo.cards.filter(({ gold }) => gold === null)).toEqual(ofType('Hero'));
	});

	it('give each hero six abilities of the hero’s faction, and each faction 18 units', () => {
		for (const hero of ofType('Hero')) {
			const owned = ofType('Ability').filter(({ owner }) => owner === hero.name);
			expect(owned.map(({ faction }) => faction)).toEqual(Array(6).fill(hero.faction));
		}
		for (const faction of optionsOf('faction')) {
			expect(ofType('Unit').filter((unit) => unit.faction === faction)).toHaveLength(18);
		}
	});
});

describe('the demo art', () => {
	const files = readdirSync(ART_FOLDER).filter((file) => file.endsWith('.svg'));
	const fronts = files.filter((file) => !file.endsWith(' back.svg'));
	const svgOf = (file) => readFileSync(new URL(encodeURIComponent(file), ART_FOLDER), 'utf8');

	it('is what `node demo/draw/main.ts` draws from the cards', () => {
		expect(new Map(files.map((file) => [file, svgOf(file)]))).toEqual(drawArt());
	});

	it('leaves ten cards for the builder to draw', () => {
		expect(demo.cards.length - fronts.length).toBe(10);
	});

	it.each([
		['Griffin Lancer', ['Unit', 'Flying', 'Charge', 'Brace']],
		['Anwyn', ['Hero', 'Forestwalk']],
		['Healing Draught', ['Item', 'Use once']],
	])('explains on the back of %s its type and its keywords', (name, terms) => {
		const headings = svgOf(`${name} back.svg`).matchAll(/class="term"[^>]*>([^<]+)/g);
		expect([...headings].map(([, term]) => term)).toEqual(terms);
	});

	it('is small, has ASCII names, and prints each card’s name, cost and whole text', () => {
		for (const file of fronts) {
			const card = demo.cards.find(({ name }) => `${name.replace('’', "'")}.svg` === file);
			const texts = [...svgOf(file).matchAll(/>([^<]+)<\/text>/g)].map(([, text]) => text);
			expect(file).toMatch(/^[\w ']+\.svg$/);
			expect(Buffer.byteLength(svgOf(file))).toBeLessThan(3200);
			expect(texts.join(' ')).toContain(`${card.gold ?? ''} ${card.name}`.trim());
			expect(texts.join(' ')).toContain(`Invented demo card ${card.text}`);
		}
	});
});

it('offers an example of eight demo cards, marked as UTF-8 for Excel', async () => {
	const bytes = bytesOf('example.csv');
	const example = await readSpreadsheet(bytes, { settings });
	expect([...bytes.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
	expect(example.problems).toEqual([]);
	expect(example.cards).toHaveLength(8);
	expect(demo.cards).toEqual(expect.arrayContaining(example.cards));
});
