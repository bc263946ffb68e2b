import { useRef, useState } from '@wordpress/element';
import type { FormEvent } from 'react';
import type { Catalog } from '../../core/cards/catalog.ts';
import { forBacks } from '../../core/cards/images.ts';
import type { Settings } from '../../core/cards/types.ts';
import { __ } from '../../core/shared/i18n.ts';
import {
	folderProblem,
	patternByName,
	patternProblem,
	placesOf,
	withPlaces,
} from '../../core/settings/image-address.ts';
import { publishSettings } from '../../core/publish/index.ts';
import { Refusal } from '../../core/shared/refusal.ts';
import { saveSettings } from '../../core/settings/save.ts';
import { Button, SelectControl, TextControl } from '../shared/controls.tsx';
import { useAction } from '../shared/hooks.ts';
import { useWarningOnLeaving } from '../shared/leaving.ts';
import { Message } from '../shared/message.tsx';
import { Section } from '../shared/section.tsx';
import type { TabProps } from '../shared/tab.ts';
import { transport } from '../shared/transport.ts';
import { ImageExample } from './image-example.tsx';

/** Only what the owner typed, so that saving keeps someone else's change to another setting. */
type Edits = Partial<
	Record<'imagePattern' | 'imageField' | 'imageFolder' | 'backPattern' | 'backField', string>
>;

const ADDRESS = { className: 'kb-address', spellCheck: false, autoCapitalize: 'none' };

export function AddressForm({ summary, onPublished, catalog }: TabProps & { catalog: Catalog }) {
	const [edits, setEdits] = useState<Edits>({});
	const [saved, setSaved] = useState(false);
	const { run, busy, error } = useAction();
	const patternBox = useRef<HTMLInputElement>(null);
	const backBox = useRef<HTMLInputElement>(null);
	const settings = applyEdits(summary.settings, edits);
	const frontProblem = problemOf(settings);
	const backProblem = patternProblem(settings.backPattern ?? '', settings.fields);
	const meant = !frontProblem && patternByName(settings.imagePattern);
	useWarningOnLeaving(
		Object.entries(edits).some(
			([key, text]) => text !== (summary.settings[key as keyof Edits] ?? ''),
		),
	);

	function change(more: Edits) {
		setEdits({ ...edits, ...more });
		setSaved(false);
	}
	const bind = (key: keyof Edits) => ({
		value: edits[key] ?? summary.settings[key] ?? '',
		onChange: (value: string) => !busy && change({ [key]: value }),
	});

	function insert(place: string) {
		const box = patternBox.current!;
		box.setRangeText(place, box.selectionStart ?? 0, box.selectionEnd ?? 0, 'end');
		change({ imagePattern: box.value });
		box.focus();
	}

	function submit(event: FormEvent) {
		event.preventDefault();
		if (frontProblem) return patternBox.current?.focus();
		if (backProblem) return backBox.current?.focus();
		void run(async () => {
			setSaved(false);
			let next = await saveSettings(transport, { summary, edit: checked, onNewer: onPublished });
			// Saving what is there is how an owner makes browsers fetch replaced files.
			if (next === summary) {
				const note = __('Images refreshed');
				next = await publishSettings(transport, {
					slug: next.database,
					base: next.revision,
					settings,
					note,
				});
			}
			onPublished(next);
			setEdits({});
			setSaved(true);
		});
	}
	function checked(live: Settings): Settings {
		const next = applyEdits(live, edits);
		const fault = problemOf(next) ?? problemOf(forBacks(next));
		if (fault) throw new Refusal('bad-address', fault);
		return next;
	}

	const columns = settings.fields
		.filter(({ key }) => key !== 'name')
		.map(({ key, label }) => ({ value: key, label }));
	const folder = (
		<TextControl
			{...bind('imageFolder')}
			{...ADDRESS}
			label={__('Folder for its file names')}
			help={__(
				'Enter a folder such as /images/. Leave this empty if the column holds whole addresses.',
			)}
		/>
	);
	return (
		<Section
			title={__('Images that are online already')}
			description={__(
				'A card shows its uploaded image, or else the one in the image column, or else the one at the image address. If it has no image, a plain card is drawn from its values.',
			)}
		>
			<form className="kb-stack" onSubmit={submit}>
				<div>
					<TextControl
						{...bind('imagePattern')}
						{...ADDRESS}
						ref={patternBox}
						label={__('Image address')}
						help={__('A field in braces stands for each card’s value. Choose one to insert it:')}
					/>
					<div className="kb-places" role="group" aria-label={__('Insert a field')}>
						{placesOf(settings.fields).map((place) => (
							<Button key={place} size="small" onClick={() => !busy && insert(place)}>
								{place}
							</Button>
						))}
					</div>
				</div>
				{meant && (
					<Message
						status="warning"
						title={__('This address has no field in it.')}
						text={__(
							'Every card would show the same image. Put a field such as {name} where the cards’ files differ.',
						)}
					>
						<Button
							className="kb-wrapping"
							onClick={() => {
								if (!busy) change({ imagePattern: meant });
								patternBox.current?.focus();
							}}
						>
							{__('Use %s', meant)}
						</Button>
					</Message>
				)}
				<div className="kb-pair">
					<SelectControl
						{...bind('imageField')}
						label={__('Image column')}
						help={__('A column of addresses or file names.')}
						options={[{ value: '', label: __('None') }, ...columns]}
					/>
					{settings.imageField && folder}
				</div>
				<div aria-live="polite">
					{frontProblem ? (
						<p className="kb-address-problem">{frontProblem}</p>
					) : (
						<ImageExample cards={catalog.cards} manifest={{ ...summary, settings }} />
					)}
				</div>
				<TextControl
					{...bind('backPattern')}
					{...ADDRESS}
					ref={backBox}
					label={__('Address of the backs')}
					help={__(
						'For cards with a back of their own, such as %s. A card with no file there has one face.',
						'/images/{name}-back.jpg',
					)}
				/>
				<div className="kb-pair">
					<SelectControl
						{...bind('backField')}
						label={__('Column of the backs')}
						help={__('File names in it use the same folder as the fronts.')}
						options={[{ value: '', label: __('None') }, ...columns]}
					/>
					{settings.backField && !settings.imageField && folder}
				</div>
				<div aria-live="polite">
					{backProblem ? (
						<p className="kb-address-problem">{backProblem}</p>
					) : (
						!frontProblem && (
							<ImageExample
								back
								cards={catalog.cards}
								manifest={{ ...summary, settings: forBacks(settings) }}
							/>
						)
					)}
				</div>
				{error && <Message status="error" text={error.message} />}
				<div className="kb-actions">
					<Button variant="primary" type="submit" isBusy={busy} aria-disabled={busy}>
						{__('Save settings')}
					</Button>
					<span className="kb-done" role="status">
						{saved && __('Settings saved.')}
					</span>
				</div>
				<p className="kb-muted">
					{__(
						'After replacing files at these addresses, save again so that browsers fetch them anew.',
					)}
				</p>
			</form>
		</Section>
	);
}

function applyEdits(
	settings: Settings,
	{ imagePattern, imageField, imageFolder, backPattern, backField }: Edits,
): Settings {
	const next = {
		...settings,
		...(imagePattern !== undefined && {
			imagePattern: withPlaces(imagePattern.trim(), settings.fields),
		}),
		...(imageField !== undefined && { imageField: imageField || null }),
		...(imageFolder !== undefined && { imageFolder: imageFolder.trim() }),
		...(backPattern !== undefined && {
			backPattern: withPlaces(backPattern.trim(), settings.fields) || undefined,
		}),
		...(backField !== undefined && { backField: backField || undefined }),
	};
	// The folder's box is hidden then, so nothing wrong in it could be corrected.
	const lostColumns = [imageField, backField].includes('') && !next.imageField && !next.backField;
	return lostColumns ? { ...next, imageFolder: '' } : next;
}

const problemOf = ({ imagePattern, imageFolder = '', fields }: Settings) =>
	patternProblem(imagePattern, fields) ?? folderProblem(imageFolder);
