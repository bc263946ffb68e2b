import { Button, Spinner } from '@wordpress/components';
import { useState } from '@wordpress/element';
import { __, _n } from '../../core/i18n.ts';
import { publish, type Progress, type Summary } from '../../core/publish/index.ts';
import { hasCode, isConflict } from '../shared/refusals.ts';
import { TALL } from '../shared/controls.ts';
import { startHere } from '../shared/focus.ts';
import { useAction } from '../shared/hooks.ts';
import { Message } from '../shared/message.tsx';
import { site } from '../shared/site.ts';
import { transport } from '../shared/transport.ts';
import { Columns } from './columns.tsx';
import { Guesses } from './guesses.tsx';
import { rememberLeftOut } from './left-out.ts';
import { awaitsFile, FIRST_PRESET, PresetChoice } from './preset-choice.tsx';
import { Problems } from './problems.tsx';
import { PublishBar } from './publish-bar.tsx';
import { SampleCards } from './sample-cards.tsx';
import { useReading } from './use-reading.ts';

/** The database that a site's first upload makes. */
const FIRST_SLUG = 'cards';

interface Props {
	file: File;
	/** The revision that the file replaces; absent on a first upload. */
	live?: Summary;
	refresh: () => Promise<void>;
	onCancel: () => void;
	onPublished: (summary: Summary) => void;
}

/** Shows what a file holds. Nothing leaves the browser until the owner presses Publish. */
export function Review({ file, live, refresh, onCancel, onPublished }: Props) {
	const [preset, setPreset] = useState(FIRST_PRESET);
	const read = useReading(file, live, preset.settings);
	const { sheet, error, pending, choices, setChoices } = read;
	const [progress, setProgress] = useState<Progress>();
	const publishing = useAction();
	const reading = !live && awaitsFile(preset) ? undefined : read.reading;

	async function send() {
		if (!reading || pending) return;
		const { settings, cards, columns } = reading;
		const slug = live?.database ?? FIRST_SLUG;
		const base = live?.revision ?? null;
		const options = { note: file.name, limits: site.limits, onProgress: setProgress };
		setProgress(undefined);
		const summary = await publish(transport, { slug, base, settings, cards, ...options }).catch(
			async (refusal) => {
				if (isConflict(refusal)) await refresh();
				throw refusal;
			},
		);
		const leftOut = columns.filter(({ key }) => key === null).map(({ header }) => header);
		rememberLeftOut(slug, leftOut);
		await refresh();
		onPublished(summary);
	}

	return (
		<div className="kb-stack kb-review" aria-busy={pending}>
			<div className="kb-heading">
				<h2 ref={startHere} tabIndex={-1}>
					{__('Review “%s”', file.name)}
				</h2>
				<p className="kb-muted" role="status">
					{reading && _n('%s card found.', '%s cards found.', reading.cards.length)}{' '}
					{reading && __('Nothing goes live until you publish.')}
					{pending && !read.reading && __('Reading the file…')}
				</p>
			</div>
			{pending && !read.reading && <Spinner />}
			{error && !pending && (
				<Message
					status="error"
					title={
						live
							? __('This file cannot be used. Your published cards are unchanged.')
							: __('This file cannot be used. Nothing was published.')
					}
					text={error.message}
				>
					<Button {...TALL} variant="secondary" onClick={onCancel}>
						{__('Choose another file')}
					</Button>
					{hasCode(error, 'unclosed-quote') && (
						<Button
							{...TALL}
							variant="tertiary"
							onClick={() => setChoices({ ...choices, sheet: { ...choices.sheet, quotes: false } })}
						>
							{__('Read quotes as ordinary characters')}
						</Button>
					)}
				</Message>
			)}
			<fieldset className="kb-stack" disabled={publishing.busy}>
				<Guesses
					{...{ sheet, reading, choices }}
					nameless={hasCode(error, 'name-column') || hasCode(error, 'no-cards')}
					onChange={setChoices}
				/>
				{!live && (sheet || preset !== FIRST_PRESET) && (
					<PresetChoice
						preset={preset}
						matched={pending ? undefined : reading?.columns.filter(({ known }) => known).length}
						onChange={setPreset}
					/>
				)}
				{reading && (
					<>
						<Problems problems={reading.problems} />
						<Columns
							reading={reading}
							mapping={choices.mapping}
							markNew={Boolean(live ?? preset.settings)}
							onChange={(mapping) => setChoices({ ...choices, mapping })}
						/>
						<SampleCards reading={reading} />
					</>
				)}
			</fieldset>
			{(!error || pending) && (
				<PublishBar
					reading={reading}
					ready={!pending}
					live={live}
					busy={publishing.busy}
					progress={progress}
					error={publishing.error}
					onPublish={() => publishing.run(send)}
					onCancel={onCancel}
				/>
			)}
		</div>
	);
}
