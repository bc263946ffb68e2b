import type { Card } from '../core/cards/types.ts';
import { __ } from '../core/shared/i18n.ts';
import { asProblem, readSheet } from '../core/intake/index.ts';
import { loadCards, publish } from '../core/publish/index.ts';
import { Refusal } from '../core/shared/refusal.ts';
import {
	changesNothing,
	loadRecipe,
	planUpload,
	readWithRecipe,
	saveRecipe,
	type Plan,
	type Recipe,
} from '../core/revise/index.ts';
import { sheetOptionsOf } from '../core/revise/recipe.ts';
import { applyPreset } from '../core/settings/apply-preset.ts';
import { UsageError, type Command, type Options } from './arguments.ts';
import { connect, loginFor } from './site.ts';
import { noteSheetsLeft, readCardFiles, readingOptions } from './spreadsheet.ts';

const SLUG = /^[a-z0-9][a-z0-9-]{0,59}$/;
/** Kept for the demo even while it is not installed. */
const DEMO_SLUG = 'demo';
const NAMES_SHOWN = 5;

export const push: Command = {
	operands: ['FILE'],
	options: ['site', 'database', 'update', 'replace', 'dry-run', 'force', 'note'],
	async run([file], options) {
		const { site, slug } = targetOf(options);
		const { settings: preset, ...given } = await readingOptions(options);
		const login = loginFor(site);

		const { transport, databases } = await connect(login);
		const summary = databases.find(({ database }) => database === slug);
		if (slug === DEMO_SLUG || summary?.settings.demo) {
			throw new Refusal(
				'demo',
				__('“%s” is the demo’s database. Choose another slug for your own cards.', slug),
			);
		}
		const saved = summary ? await loadRecipe(transport, slug) : null;
		const allSheets = given.allSheets ?? (!given.sheet && Boolean(saved?.allSheets));
		const files = await readCardFiles(file, allSheets);
		const live = summary ? { settings: summary.settings, cards: await loadCards(summary) } : null;
		const settings =
			live && preset ? applyPreset(live.settings, preset) : (preset ?? live?.settings);

		const mode = options.update
			? 'update'
			: options.replace
				? 'replace'
				: (saved?.mode ?? 'replace');
		const { nameColumn } = given;
		const recipe: Recipe = { format: 1, ...saved, mode, ...(nameColumn && { nameColumn }) };
		const sheet = await readSheet(files, {
			...sheetOptionsOf(recipe),
			...Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined)),
			allSheets,
			settings,
		});
		noteSheetsLeft(file, sheet);
		const reading = readWithRecipe(sheet, recipe, {
			settings,
			live: live?.cards,
			title: settings?.title || slug,
		});
		const plan = planUpload({ live, reading, mode });
		const { cautions } = plan;

		const isWanted = !options['dry-run'] && !changesNothing(plan.difference);
		if (isWanted && cautions.length && !options.force) throw needsForce(cautions);
		const base = summary?.revision ?? null;
		const { revision } = isWanted
			? await publish(transport, {
					slug,
					base,
					settings: plan.settings,
					cards: plan.cards,
					note: options.note,
				})
			: { revision: base };
		if (given.allSheets && !saved?.allSheets && !options['dry-run']) {
			// The cards are published, so this must not make the push fail.
			await saveRecipe(transport, slug, { format: 1, ...saved, allSheets: true }).catch(() =>
				console.error(__('The site did not remember --all-sheets. Give it again next time.')),
			);
		}
		return {
			format: 1,
			database: slug,
			published: isWanted,
			revision,
			mode,
			count: plan.cards.length,
			skipped: reading.skipped,
			...describe(plan),
			cautions: cautions.map(({ cards, ...caution }) => ({ ...caution, cards: cards.map(brief) })),
			problems: [...sheet.doubts.map(asProblem), ...reading.problems],
		};
	},
};

function targetOf({ site, database: slug, update, replace }: Options) {
	if (!site || !slug)
		throw new UsageError(__('Usage: %s', 'cards push FILE --site URL --database SLUG'));
	if (!SLUG.test(slug)) {
		throw new UsageError(
			__('A database’s slug has up to 60 small letters, digits and hyphens, such as “my-game”.'),
		);
	}
	if (update && replace) throw new UsageError(__('Give only one of --update and --replace.'));
	return { site, slug };
}

function needsForce(cautions: { message: string; cards: Card[] }[]): Refusal {
	const reasons = cautions.map(({ message, cards }) => {
		const names = cards.slice(0, NAMES_SHOWN).map(({ name }) => name);
		if (cards.length > NAMES_SHOWN) names.push('…');
		return names.length ? `${message} (${names.join(', ')})` : message;
	});
	const remedy = __(
		'Nothing was published. Add --dry-run to see the difference, or --force to publish it.',
	);
	return new Refusal('needs-force', [...reasons, remedy].join('\n'));
}

const brief = ({ id, name }: Card) => ({ id, name });

function describe({ difference, renames }: Plan) {
	return {
		difference: {
			...difference,
			added: difference.added.map(brief),
			removed: difference.removed.map(brief),
			changed: difference.changed.map(({ after, cells }) => ({ ...brief(after), cells })),
			fieldsAdded: difference.fieldsAdded.map(({ key }) => key),
			fieldsRemoved: difference.fieldsRemoved.map(({ key }) => key),
		},
		renames: renames.map(({ before, after }) => ({
			id: before.id,
			from: before.name,
			to: after.name,
		})),
	};
}
