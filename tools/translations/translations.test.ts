import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { po } from 'gettext-parser';
import { expect, it, onTestFinished } from 'vitest';
import { ROOT } from '../paths.ts';
import { compileTranslations } from './compile.ts';
import { extractPhpMessages } from './php-messages.ts';
import { allMessages, messagesAsPot } from './template.ts';

it('finds PHP’s text with its notes, but not in comments', () => {
	const code = String.raw`/** Calls __() once. */
		/* translators: %s: a name. */
		sprintf( esc_html__( 'It\'s %s', 'kingdom-builder' ), _n( 'One', 'Many', $n, 'kingdom-builder' ) );`;
	expect(extractPhpMessages('a.php', code)).toEqual([
		{ text: "It's %s", note: '%s: a name.' },
		{ text: 'One', plural: 'Many' },
	]);
});

it.each([
	"__( $text, 'kingdom-builder' )",
	"__( 'Add' )",
	"_x( 'Add', 'verb', 'kingdom-builder' )",
])('refuses %s, and says where', (call) =>
	expect(() => extractPhpMessages('a.php', `<?php\n${call};`)).toThrow('a.php:2'),
);

it('ships a template with every message; `npm run pot` renews it', () => {
	const keysOf = (pot) =>
		Object.values(po.parse(pot).translations)
			.flatMap(Object.values)
			.map(({ msgctxt = '', msgid }) => `${msgctxt}|${msgid}`)
			.sort();
	const shipped = readFileSync(join(ROOT, 'languages/kingdom-builder.pot'), 'utf8');
	expect(keysOf(shipped)).toEqual(keysOf(messagesAsPot(allMessages())));
	expect(keysOf(shipped)).toEqual(
		expect.arrayContaining(['block title|Army list', '|Open in builder', '|Save changes']),
	);
	expect(shipped).not.toContain(ROOT);
});

it('lets no script say “army” to a player, except through `__list` and `_nList`', () => {
	// The owner's screens speak of every game, and the block keeps its name.
	const forOwners = /^(admin|core\/settings)\//;
	const fixed = allMessages()
		.filter(
			({ path, text }) => /\.tsx?$/.test(path) && !forOwners.test(path) && text !== 'Army list',
		)
		.filter(
			({ text, plural, word }) => word !== 'army' && /\barm(y|ies)\b/i.test(`${text} ${plural}`),
		);
	expect(fixed.map(({ path, text }) => `${path}: ${text}`)).toEqual([]);
});

function compiled(files) {
	const folder = mkdtempSync(join(tmpdir(), 'kb-languages-'));
	onTestFinished(() => rmSync(folder, { recursive: true }));
	for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
	compileTranslations(folder);
	return readdirSync(folder).filter((name) => name.endsWith('.mo'));
}

it('compiles each .po file, and removes a .mo file that has none', () => {
	const files = {
		'kingdom-builder-he_IL.po': 'msgid "a"\nmsgstr "b"',
		'kingdom-builder-fr.mo': '',
	};
	expect(compiled(files)).toEqual(['kingdom-builder-he_IL.mo']);
});

it.each([
	['de_DE.po', 'msgid "a"\nmsgstr "b"', 'Name it like'],
	['kingdom-builder-ar.po', 'msgid "%s a"\nmsgstr "%2$s b"', 'has a % place'],
	['kingdom-builder-ar.po', 'msgid "a"\nmsgtsr "b"', 'languages/kingdom-builder-ar.po'],
])('refuses %s with %j', (name, text, words) => {
	expect(() => compiled({ [name]: text })).toThrow(words);
});
