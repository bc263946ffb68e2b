import { useCallback, useMemo, useState } from '@wordpress/element';
import { findBrokenStarters } from '../../core/builder/starters/broken.ts';
import { __ } from '../../core/shared/i18n.ts';
import { isWorkbook } from '../../core/intake/file-kind.ts';
import { readSheet } from '../../core/intake/index.ts';
import { loadCards, type Summary } from '../../core/publish/index.ts';
import {
	loadRecipe,
	planUpload,
	readWithRecipe,
	type Recipe,
	type Upload,
} from '../../core/revise/index.ts';
import { findLikelyColumns } from '../../core/revise/likely-columns.ts';
import { followFields } from '../../core/settings/index.ts';
import { useOutcome, useRevision } from '../shared/hooks.ts';
import { site } from '../shared/site.ts';
import { transport } from '../shared/transport.ts';
import { afterPaint } from '../shared/working.tsx';
import { fitRecipe, nameIndexOf, NO_CHOICES } from './choices.ts';
import { type IncomingFile, openFiles } from './incoming.ts';
import { type Preset, readUnknown, recognize } from './recognize.ts';
import { findRuleTrouble } from './rule-trouble.ts';

export type ReviewState = ReturnType<typeof useReview>;

/**
 * Reads a source as the next revision of `summary`, or else by the chosen or the recognized preset.
 * Each step is kept until its own inputs change, so a ticked box does not parse the file again.
 */
export function useReview(source: IncomingFile, summary?: Summary, chosen?: Preset) {
	const { limits } = site;
	const live = useRevision(summary);
	const given = live?.settings ?? chosen?.settings;
	const [edit, setEdit] = useState<{ source: IncomingFile; recipe: Recipe }>();
	const [answers, setAnswers] = useState<Required<Pick<Upload, 'renames' | 'pairs'>>>({
		renames: {},
		pairs: {},
	});

	const fetching = useStep(useCallback(() => fetchPublished(live), [live]));
	const published = fetching.ready;
	const opening = useStep(
		useMemo(
			() =>
				published &&
				(async () => {
					const files = await openFiles(source);
					const options = { ...source.options, settings: published.contents?.settings, limits };
					const earlier = source.recipe ?? published.saved ?? NO_CHOICES;
					return { files, recipe: await fitRecipe(earlier, files, options) };
				}),
			[source, published, limits],
		),
	);
	const recipe = edit?.source === source ? edit.recipe : (opening.last?.recipe ?? NO_CHOICES);
	const { sheet: sheetName, sheetOptions, allSheets } = recipe;
	// Only a join needs it this early, and so reads the files again for it.
	const joinBy = allSheets ? recipe.nameColumn : undefined;
	const files = opening.ready?.files;
	const readFiles = live || chosen ? readSheet : readUnknown;
	const parsing = useStep(
		useMemo(() => {
			const which = { sheet: sheetName, allSheets, nameColumn: joinBy };
			const options = { ...source.options, ...sheetOptions, ...which, settings: given, limits };
			return published && files && (() => readFiles(files, options));
		}, [
			published,
			files,
			source,
			sheetOptions,
			sheetName,
			allSheets,
			joinBy,
			given,
			limits,
			readFiles,
		]),
	);
	const sheet = parsing.ready;
	const { last: lastSheet } = parsing;
	const recognized = useMemo(
		() => (live ? undefined : lastSheet && recognize(lastSheet)),
		[live, lastSheet],
	);
	const settings = live || chosen ? given : recognized?.settings;
	const reading = useStep(
		useMemo(() => {
			if (!sheet) return undefined;
			const nameColumn = nameIndexOf(recipe, sheet) < 0 ? undefined : recipe.nameColumn;
			const options = { settings, live: published?.contents?.cards, limits };
			return () => {
				const read = readWithRecipe(sheet, { ...recipe, nameColumn }, options);
				// The site refuses a rule that sums a column which is no longer of numbers.
				return settings ? { ...read, settings: followFields(settings, read.settings) } : read;
			};
		}, [sheet, recipe, settings, published, limits]),
	);
	const read = reading.ready;
	const mode = (live && recipe.mode) ?? 'replace';
	const planning = useStep(
		useMemo(() => {
			const contents = published?.contents ?? null;
			if (!read) return undefined;
			return () => {
				const plan = planUpload({
					live: contents,
					reading: read,
					mode,
					...answers,
					attended: true,
				});
				return {
					...plan,
					likelyColumns: contents ? findLikelyColumns(contents, read) : [],
					troubles: findRuleTrouble(plan, contents, settings),
					brokenStarters: contents ? findBrokenStarters(contents, plan) : [],
				};
			};
		}, [read, published, mode, answers, settings]),
	);

	const steps = [fetching, opening, parsing, reading, planning];
	const reached = steps.findIndex((step) => !step.ready);
	const error = steps[reached]?.error;
	const labels = [
		__('Fetching the published cards…'),
		__('Opening the file…'),
		__('Reading the rows…'),
		__('Making the cards…'),
		__('Working out what changes…'),
	];
	return {
		/** These three are the latest that there were, so that controls stay put during work. */
		sheet: parsing.last,
		reading: reading.last,
		plan: planning.last,
		work:
			reached < 0 || error ? undefined : { label: labels[reached], share: reached / steps.length },
		error,
		/** Present when the site failed, not the file. */
		retry: fetching.error && fetching.retry,
		mode,
		recipe,
		setRecipe: (next: Recipe) => setEdit({ source, recipe: next }),
		isText: !opening.last?.files.every(({ bytes }) => isWorkbook(bytes)),
		recognized,
		answers,
		setAnswers,
	};
}

async function fetchPublished(live?: Summary) {
	if (!live) return { contents: null, saved: null };
	const [cards, saved] = await Promise.all([loadCards(live), loadRecipe(transport, live.database)]);
	return { contents: { settings: live.settings, cards }, saved };
}

/** Runs a memoized task, or waits while there is none. */
function useStep<T>(task: (() => T | Promise<T>) | undefined) {
	const { value, pending, last, failure, retry } = useOutcome(
		useCallback(async () => task && afterPaint().then(task), [task]),
	);
	return { last, ready: pending ? undefined : value, error: failure, retry };
}
