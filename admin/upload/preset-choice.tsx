import type { ReactNode } from 'react';
import type { Settings } from '../../core/cards/types.ts';
import { findField } from '../../core/cards/values.ts';
import { __, _n } from '../../core/shared/i18n.ts';
import type { Reading } from '../../core/intake/types.ts';
import { readPresetFile } from '../../core/settings/index.ts';
import { PRESETS } from '../../presets/index.ts';
import { Button, SelectControl, TextControl } from '../shared/controls.tsx';
import { FileButton } from '../shared/file-button.tsx';
import { useAction } from '../shared/hooks.ts';
import { Message } from '../shared/message.tsx';
import { Section } from '../shared/section.tsx';
import { site } from '../shared/site.ts';
import { sentences } from '../shared/words.ts';
import { FILE, INFERRED, type Preset, presetFor, SPELLS, TABLE } from './recognize.ts';

export const awaitsFile = ({ choice, settings }: Preset) => choice === FILE && !settings;

interface Props {
	preset: Preset;
	/** What the file was taken for. */
	recognized?: Preset;
	/** The file, as read by this preset. */
	reading?: Reading;
	title: string;
	onTitle: (title: string) => void;
	onChange: (preset: Preset) => void;
	children?: ReactNode;
}

/** What a new database is called, and where its fields come from. */
export function PresetChoice({
	preset,
	recognized,
	reading,
	title,
	onTitle,
	onChange,
	children,
}: Props) {
	const { run, error } = useAction();
	const { choice, settings } = preset;
	const isOffered = (value: string, enabled: boolean) =>
		enabled || [choice, recognized?.choice].includes(value);
	const options = [
		{ value: INFERRED, label: __('Worked out from the file') },
		...Object.entries(PRESETS).map(([value, { title: label }]) => ({ value, label })),
		isOffered(SPELLS, site.spellbook || site.reference.enabled) && {
			value: SPELLS,
			label: __('Spell list'),
		},
		isOffered(TABLE, site.reference.enabled) && { value: TABLE, label: __('Roll table') },
		{ value: FILE, label: __('From a preset file') },
	].filter((option) => option !== false);
	const load = (file: File) =>
		run(async () => {
			onChange({ choice: FILE, settings: await readPresetFile(file) });
		});
	const columns = reading?.columns ?? [];
	const matched = columns.filter(({ known }) => known).length;
	const hasOthers = columns.some(({ key, known }) => key && !known);
	function workOut({ currentTarget }: { currentTarget: Element }) {
		// The button is about to go.
		currentTarget.closest('section')?.querySelector('select')?.focus();
		onChange(presetFor(INFERRED));
	}
	const about = reading && describe(preset, choice === recognized?.choice, reading.settings);
	return (
		<Section level={3} title={__('Game')}>
			{settings && hasOthers && matched < settings.fields.length / 2 && (
				<Message
					status="warning"
					title={__('These do not look like cards for %s.', settings.title)}
					text={__(
						'Your file has %1$s of the %2$s fields of that game. The others would be empty filters on your page.',
						matched,
						settings.fields.length,
					)}
				>
					<Button variant="primary" onClick={workOut}>
						{__('Work out the fields from the file')}
					</Button>
				</Message>
			)}
			<div className="kb-pair">
				<SelectControl
					label={__('Fields and filters')}
					value={choice}
					options={options}
					onChange={(value) => onChange(presetFor(value))}
				/>
				<TextControl label={__('Title')} value={title} onChange={onTitle} />
			</div>
			{about && <p className="kb-muted">{about}</p>}
			{choice === FILE && (
				<div className="kb-actions">
					<FileButton
						label={__('Choose a preset file')}
						accept=".json,application/json"
						variant="secondary"
						onFile={load}
					/>
					{settings && <span>{__('Using the preset “%s”.', settings.title)}</span>}
				</div>
			)}
			{choice === FILE && error && <Message status="error" text={error.message} />}
			{children}
		</Section>
	);
}

function describe({ choice }: Preset, wasRecognized: boolean, settings: Settings): string {
	if (choice === SPELLS) {
		return sentences(
			wasRecognized && __('This looks like a spell list.'),
			__('It is for the spellbook and the game master’s sheet, so it has no budget and no images.'),
			!site.spellbook &&
				__('After publishing, switch on “Offer the Spellbook block” on the Role-playing page.'),
		);
	}
	if (choice === TABLE) {
		return sentences(
			wasRecognized && __('This looks like a roll table.'),
			!site.reference.enabled &&
				__('To show it, press “Install the sheet” on the Role-playing page after publishing.'),
		);
	}
	if (choice === INFERRED || settings.purpose) return '';
	const cost = settings.counter !== 'size' && findField(settings, settings.costField)?.label;
	const rules = settings.rules?.filter(({ off }) => !off).length;
	return sentences(
		wasRecognized && __('Your file fits this game.'),
		cost
			? __('“%s” is the cost, and counts against the budget.', cost)
			: __('The builder counts the cards of a list.'),
		rules ? _n('The preset brings %s rule.', 'The preset brings %s rules.', rules) : false,
	);
}
