import { flushSync, useRef, useState } from '@wordpress/element';
import { __ } from '../../core/shared/i18n.ts';
import type { Progress, Summary } from '../../core/publish/index.ts';
import { listFreedSlugs } from '../../core/publish/databases.ts';
import { transport } from '../shared/transport.ts';
import { slugFor } from './slug.ts';
import { TableReport } from './table-report.tsx';
import { useAction } from '../shared/hooks.ts';
import { useWarningOnLeaving } from '../shared/leaving.ts';
import { hasCode, isConflict } from '../shared/refusals.ts';
import { Cautions, keyOf } from './cautions.tsx';
import { Changes } from './changes.tsx';
import { nameIndexOf, withoutKeys } from './choices.ts';
import { Columns } from './columns.tsx';
import { consequences } from './consequences.ts';
import { FileFormat } from './file-format.tsx';
import { ListLimit } from './list-limit.tsx';
import { awaitsFile, PresetChoice } from './preset-choice.tsx';
import { Problems } from './problems.tsx';
import { PublishBar } from './publish-bar.tsx';
import { Questions } from './questions.tsx';
import { ReviewHeading } from './review-heading.tsx';
import { INFERRED, type Preset, presetFor, SPELLS } from './recognize.ts';
import { RuleReport } from './rule-report.tsx';
import { NO_SETUP, setUp, setupProblems } from './setup.ts';
import { SharedImages } from './shared-images.tsx';
import { SampleCards } from './sample-cards.tsx';
import { send, type Uploaded } from './send.ts';
import { Sheets, withSheetLabel } from './sheets.tsx';
import { SkipRows } from './skip-rows.tsx';
import { StarterReport } from './starter-report.tsx';
import type { IncomingFile } from './incoming.ts';
import { Unreadable } from './unreadable.tsx';
import { useReview } from './use-review.ts';

interface Props {
	source: IncomingFile;
	/** The revision that the source follows; absent for a new database. */
	live?: Summary;
	databases: Summary[];
	refresh: () => Promise<void>;
	onReplace: (source: IncomingFile) => void;
	onCancel: () => void;
	onPublished: (uploaded: Uploaded) => void;
}

/** Shows what a sheet holds. No card leaves the browser until the owner presses Publish. */
export function Review(props: Props) {
	const { source, live, databases, onCancel } = props;
	const [chosen, setChosen] = useState<Preset>();
	const [sheetLabel, setSheetLabel] = useState<string>();
	const [setup, setSetup] = useState(NO_SETUP);
	const [insist, setInsist] = useState(false);
	const [touched, setTouched] = useState(false);
	useWarningOnLeaving(touched);
	const [typedTitle, setTypedTitle] = useState<string>();
	const [confirmed, setConfirmed] = useState<string[]>([]);
	const [progress, setProgress] = useState<Progress>();
	const root = useRef<HTMLDivElement>(null);
	const publishing = useAction();
	const review = useReview(source, live, chosen);
	const { sheet, work, error, mode, recipe, setRecipe, recognized } = review;
	const preset = chosen ?? recognized ?? presetFor(INFERRED);
	const { reading, plan } = error || awaitsFile(preset) ? ({} as Partial<typeof review>) : review;
	// Each roll table needs a title of its own, and so does a second database of one game.
	const game = preset.settings?.purpose === 'table' ? undefined : preset.settings?.title;
	const givenTitle =
		game && !databases.some(({ settings }) => settings.title === game) ? game : source.title;
	const title = live?.settings.title ?? (typedTitle?.trim() || givenTitle);
	const unconfirmed = plan?.cautions.some((caution) => !confirmed.includes(keyOf(caution)));
	const labelled = plan &&
		sheet &&
		reading && { ...plan, settings: withSheetLabel(plan.settings, sheet, reading, sheetLabel) };
	const known = (live ?? preset).settings?.fields;
	const asksLimit = !live && plan && preset.choice === INFERRED;
	const [mistake] = asksLimit ? Object.values(setupProblems(setup, plan.settings)) : [];

	async function publish() {
		if (!labelled || !sheet) return;
		setProgress(undefined);
		const settings = live ? labelled.settings : setUp(labelled, preset, setup, databases);
		const uploaded = await send({
			slug: live?.database ?? slugFor(title, [...databases, ...(await listFreedSlugs(transport))]),
			base: live?.revision ?? null,
			plan: { cards: labelled.cards, settings: { ...settings, title } },
			recipe: nameIndexOf(recipe, sheet) < 0 ? { ...recipe, nameColumn: undefined } : recipe,
			onProgress: setProgress,
			source,
			mode,
		}).catch(async (refusal) => {
			if (isConflict(refusal)) await props.refresh();
			throw refusal;
		});
		props.onPublished(uploaded);
	}
	function showObstacle() {
		flushSync(() => setInsist(true));
		root.current
			?.querySelector<HTMLElement>('.kb-caution input:not(:checked), [aria-invalid="true"]')
			?.focus();
	}

	return (
		<div className="kb-stack kb-review" aria-busy={Boolean(work)} ref={root}>
			<fieldset className="kb-stack" disabled={publishing.busy} onChange={() => setTouched(true)}>
				<ReviewHeading
					{...{ source, reading }}
					onReplace={(next) => props.onReplace({ ...next, recipe: sheet && recipe })}
				/>
				<Unreadable {...{ review, onCancel }} isNew={!live} />
				{plan && <Cautions {...{ review, confirmed }} onChange={setConfirmed} />}
				{plan && <RuleReport troubles={plan.troubles} />}
				{plan && <StarterReport broken={plan.brokenStarters} />}
				{sheet && (
					<Sheets
						{...{ sheet, reading, recipe, known }}
						label={sheetLabel}
						onLabel={setSheetLabel}
						onChange={setRecipe}
					/>
				)}
				{sheet && (
					<Questions
						key={`${source.name} ${source.files[0].data.size} ${recipe.sheet} ${recipe.allSheets}`}
						{...{ sheet, recipe }}
						nameless={hasCode(error, 'name-column') || hasCode(error, 'no-cards')}
						onChange={setRecipe}
					/>
				)}
				{!live && sheet && (
					<PresetChoice
						{...{ preset, recognized, reading }}
						title={typedTitle ?? givenTitle}
						onTitle={setTypedTitle}
						onChange={(next) => {
							setChosen(next);
							setRecipe(withoutKeys(recipe));
						}}
					>
						{plan && preset.choice !== SPELLS && (
							<SharedImages {...{ plan, databases, setup }} onChange={setSetup} />
						)}
					</PresetChoice>
				)}
				{asksLimit && (
					<ListLimit settings={plan.settings} {...{ setup, insist }} onChange={setSetup} />
				)}
				{plan?.settings.purpose === 'table' && (
					<TableReport slug={live?.database} {...{ title, plan }} />
				)}
				{live && plan && <Changes {...{ review, plan }} before={live.settings} />}
				{labelled && <SampleCards plan={labelled} />}
				<div className="kb-disclosures">
					{reading && <Problems problems={reading.problems} />}
					{sheet && (
						<SkipRows
							sheet={sheet}
							rules={recipe.skipRows}
							onChange={(skipRows) => setRecipe({ ...recipe, skipRows })}
						/>
					)}
					{(sheet || (error && !review.retry) || recipe.sheetOptions) && (
						<FileFormat
							sheet={sheet}
							isText={review.isText}
							options={recipe.sheetOptions}
							onChange={(sheetOptions) => setRecipe({ ...recipe, sheetOptions })}
						/>
					)}
					{sheet && reading && (
						<Columns {...{ sheet, reading, recipe, known }} onChange={setRecipe} />
					)}
				</div>
			</fieldset>
			{!error && (
				<PublishBar
					count={plan?.cards.length}
					status={
						unconfirmed
							? __('To publish, confirm the warning at the top.')
							: (mistake ?? (reading && plan && consequences(reading, plan, !live)))
					}
					{...{ work, progress, onCancel }}
					isNew={!live}
					busy={publishing.busy}
					error={publishing.error}
					ready={Boolean(plan) && !work && !unconfirmed && !mistake}
					onPublish={() => publishing.run(publish)}
					onRefused={showObstacle}
				/>
			)}
		</div>
	);
}
