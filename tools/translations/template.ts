import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type GetTextTranslation, po } from 'gettext-parser';
import { extractMessages, type Message, notesOf } from '../build/strings.ts';
import { ROOT } from '../paths.ts';
import { Problem } from '../problem.ts';
import { extractPhpMessages } from './php-messages.ts';

/** One use of a message. The path is from the root of the checkout. */
export type Use = Message & { path: string; context?: string };

const SOURCES: [pattern: string, extract: (path: string, code: string) => Omit<Use, 'path'>[]][] = [
	['plugin.php', headerMessages],
	['{block.json,blocks/*/block.json}', blockMessages],
	['{*.php,php/**/*.php}', extractPhpMessages],
	['{admin,blocks,core,demo,presets,web-components}/**/*.{ts,tsx}', extractMessages],
];

export function allMessages(): Use[] {
	return SOURCES.flatMap(([pattern, extract]) =>
		globSync(pattern, { cwd: ROOT })
			.map((path) => path.replaceAll('\\', '/'))
			.filter((path) => !/\.(test|d)\.tsx?$|\/testing\//.test(path))
			// The browser extension has a template of its own.
			.filter((path) => !/^(core|presets)\/hud\//.test(path))
			.sort()
			.flatMap((path) =>
				extract(path, readFileSync(join(ROOT, path), 'utf8')).map((one) => ({ ...one, path })),
			),
	);
}

function headerMessages(_path: string, code: string): Message[] {
	return [...code.matchAll(/^ \* (Plugin Name|Description): +(.+)$/gm)].map(([, name, text]) => ({
		text,
		note: `${name}, in the list of plugins.`,
	}));
}

/** With the contexts under which WordPress looks them up. */
function blockMessages(_path: string, code: string) {
	const { title, description, keywords = [] } = JSON.parse(code);
	return [
		{ text: title, context: 'block title' },
		{ text: description, context: 'block description' },
		...keywords.map((text: string) => ({ text, context: 'block keyword' })),
	];
}

/** It has no date and no line numbers, so it changes only when the text does. */
export function messagesAsPot(uses: Use[]): string {
	const translations: Record<string, Record<string, GetTextTranslation>> = {};
	const groups = new Map<string, Use[]>();
	for (const use of uses) {
		const key = JSON.stringify([use.context, use.text]);
		groups.set(key, [...(groups.get(key) ?? []), use]);
	}
	for (const same of groups.values()) {
		const { context = '', text } = same[0];
		(translations[context] ??= {})[text] = toEntry(same);
	}
	const headers = {
		'Project-Id-Version': 'Kingdom Builder',
		'MIME-Version': '1.0',
		'Content-Type': 'text/plain; charset=utf-8',
		'Content-Transfer-Encoding': '8bit',
		'X-Domain': 'kingdom-builder',
	};
	return String(po.compile({ charset: 'utf-8', headers, translations }, { foldLength: 0 }));
}

function toEntry(uses: Use[]): GetTextTranslation {
	const { text, context } = uses[0];
	const distinct = (part: 'plural' | 'path') => [
		...new Set(uses.flatMap((use) => use[part] ?? [])),
	];
	const [plural, rival] = distinct('plural');
	if (rival) throw new Problem(`"${text}" has two plurals: "${plural}" and "${rival}".`);
	return {
		msgctxt: context,
		msgid: text,
		msgid_plural: plural,
		msgstr: plural ? ['', ''] : [''],
		comments: {
			extracted: notesOf(uses)
				.map((note) => `translators: ${note}`)
				.join('\n'),
			reference: distinct('path').join('\n'),
			flag: /%(\d+\$)?[sd]/.test(text) ? 'php-format' : '',
		},
	};
}
