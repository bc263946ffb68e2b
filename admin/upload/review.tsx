import { useRef, useState } from '@wordpress/element';
import { __ } from '../../core/shared/i18n.ts';
import type { Progress, Summary } from '../../core/publish/index.ts';
import { listFreedSlugs } from '../../core/publish/databases.ts';
import { transport } from '../shared/transport.ts';
import { slugFor } from './slug.ts';
import { TableReport } from './table-report.tsx';
import { useAction } from '../shared/hooks.ts';
import { hasCode, isConflict } from '../shared/refusals.ts';
import { Cautions, keyOf } from './cautions.tsx';
import { Changes } from './changes.tsx';
import { nameIndexOf, withoutKeys } from './choices.ts';
import { Columns } from './columns.tsx';
import { consequences } from './consequences.ts';
import { FileFormat } from './file-format.tsx';
import { awaitsFile, FIRST_PRESET, NO_PRESET, PresetChoice } from './preset-choice.tsx';
import { Problems } from './problems.tsx';
import { PublishBar } from './publish-bar.tsx';
import { Questions } from './questions.tsx';
import { ReviewHeading } from './review-heading.tsx';
import { SampleCards } from './sample-cards.tsx';
import { send, type Uploaded } from './send.ts';
import { SkipRows } from './skip-rows.tsx';
import type { IncomingFile } from './incoming.ts';
import { Unreadable } from './unreadable.tsx';
import { useReview } from './use-review.ts';

interface Props {
	source: IncomingFile;
	/** The revision that the source follows; absent for a new database. */
	live?: Summary;
	databases: Summary[];
	isFirst: boolean;
	refresh: () => Promise<void>;
	onReplace: (source: IncomingFile) => void;
	onCancel: () => void;
	onPublished: (uploaded: Uploaded) => void;
}

/** Shows what a sheet holds. No card leaves the browser until the owner presses Publish. */
export function Review(props: Props) {
	const { source, live, databases, isFirst, onCancel } = props;
	const [preset, setPreset] = useState(isFirst ? FIRST_PRESET : NO_PRESET);
	const [typedTitle, setTypedTitle] = useState<string>();
	const [confirmed, setConfirmed] = useState<string[]>([]);
	const [progress, setProgress] = useState<Progress>();
	const root = useRef<HTMLDivElement>(null);
	const publishing = useAction();
	const review = useReview(source, live, preset.settings);
	const { sheet, work, error, mode, recipe, setRecipe } = review;
	const { reading, plan } = error || awaitsFile(preset) ? ({} as Partial<typeof review>) : review;
	// Each roll table needs a title of its own.
	const givenTitle =
		preset.settings && preset.settings.purpose !== 'table' ? preset.settings.title : source.title;
	const title = live?.settings.title ?? (typedTitle?.trim() || givenTitle);
	const unconfirmed = plan?.cautions.some((caution) => !confirmed.includes(keyOf(caution)));

	async function publish() {
		if (!plan || !sheet) return;
		setProgress(undefined);
		const uploaded = await send({
			slug: live?.database ?? slugFor(title, [...databases, ...(await listFreedSlugs(transport))]),
			base: live?.revision ?? null,
			plan: { cards: plan.cards, settings: { ...plan.settings, title } },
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
	const showCaution = () =>
		root.current?.querySelector<HTMLElement>('.kb-caution input:not(:checked)')?.focus();

	return (
		<div className="kb-stack kb-review" aria-busy={Boolean(work)} ref={root}>
			<fieldset className="kb-stack" disabled={publishing.busy}>
				<ReviewHeading
					{...{ source, reading }}
					onReplace={(next) => props.onReplace({ ...next, recipe: sheet && recipe })}
				/>
				<Unreadable {...{ review, onCancel }} isNew={!live} />
				{plan && (
					<Cautions cautions={plan.cautions} confirmed={confirmed} onChange={setConfirmed} />
				)}
				{sheet && (
					<Questions
						key={`${source.name} ${source.data.size}`}
						{...{ sheet, recipe }}
						nameless={hasCode(error, 'name-column') || hasCode(error, 'no-cards')}
						onChange={setRecipe}
					/>
				)}
				{!live && sheet && (
					<PresetChoice
						preset={preset}
						reading={reading}
						title={typedTitle ?? givenTitle}
						onTitle={setTypedTitle}
						onChange={(chosen) => {
							setPreset(chosen);
							setRecipe(withoutKeys(recipe));
						}}
					/>
				)}
				{plan?.settings.purpose === 'table' && (
					<TableReport slug={live?.database} {...{ title, plan }} />
				)}
				{live && plan && <Changes {...{ review, plan }} before={live.settings} />}
				{reading && <SampleCards reading={reading} />}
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
							options={recipe.sheetOptions}
							onChange={(sheetOptions) => setRecipe({ ...recipe, sheetOptions })}
						/>
					)}
					{sheet && reading && (
						<Columns
							{...{ sheet, reading, recipe }}
							known={(live ?? preset).settings?.fields}
							onChange={setRecipe}
						/>
					)}
				</div>
			</fieldset>
			{!error && (
				<PublishBar
					count={plan?.cards.length}
					status={
						unconfirmed
							? __('To publish, confirm the warning at the top.')
							: reading && plan && consequences(reading, plan, !live)
					}
					{...{ work, progress, onCancel }}
					isNew={!live}
					busy={publishing.busy}
					error={publishing.error}
					ready={Boolean(plan) && !work && !unconfirmed}
					onPublish={() => publishing.run(publish)}
					onRefused={showCaution}
				/>
			)}
		</div>
	);
}
