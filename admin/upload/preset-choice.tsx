import type { Settings } from '../../core/cards/types.ts';
import { findField } from '../../core/cards/values.ts';
import { __ } from '../../core/shared/i18n.ts';
import type { Reading } from '../../core/intake/types.ts';
import { readPresetFile } from '../../core/settings/index.ts';
import { DEFAULT_PRESET, PRESETS } from '../../presets/index.ts';
import { ROLL_TABLE } from '../../presets/reference/index.ts';
import { Button, SelectControl, TextControl } from '../shared/controls.tsx';
import { FileButton } from '../shared/file-button.tsx';
import { useAction } from '../shared/hooks.ts';
import { Message } from '../shared/message.tsx';
import { Section } from '../shared/section.tsx';
import { site } from '../shared/site.ts';

const FILE = ':file';

export interface Preset {
	choice: string;
	/** Absent when the fields are inferred, and until a preset file is chosen. */
	settings?: Settings;
}

export const FIRST_PRESET: Preset = { choice: DEFAULT_PRESET, settings: PRESETS[DEFAULT_PRESET] };
export const NO_PRESET: Preset = { choice: ':infer' };

export const awaitsFile = ({ choice, settings }: Preset) => choice === FILE && !settings;

interface Props {
	preset: Preset;
	/** The file, as read by this preset. */
	reading?: Reading;
	title: string;
	onTitle: (title: string) => void;
	onChange: (preset: Preset) => void;
}

/** What a new database is called, and where its fields come from. */
export function PresetChoice({ preset, reading, title, onTitle, onChange }: Props) {
	const { run, error } = useAction();
	const { choice, settings } = preset;
	const offered: typeof PRESETS = site.reference.enabled
		? { ...PRESETS, ':table': { ...ROLL_TABLE, title: __('Roll table') } }
		: PRESETS;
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
		onChange(NO_PRESET);
	}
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
					options={[
						...Object.entries(offered).map(([value, { title: label }]) => ({ value, label })),
						{ value: NO_PRESET.choice, label: __('Worked out from the file') },
						{ value: FILE, label: __('From a preset file') },
					]}
					onChange={(value) => onChange({ choice: value, settings: offered[value] })}
				/>
				<TextControl label={__('Title')} value={title} onChange={onTitle} />
			</div>
			{reading && !reading.settings.purpose && (
				<p className="kb-muted">{describeCost(reading.settings, !settings)}</p>
			)}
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
		</Section>
	);
}

function describeCost(settings: Settings, guessed: boolean): string {
	const label = findField(settings, settings.costField)?.label;
	if (!label) {
		return __(
			'No column is taken as the cost, so the budget counts cards. After publishing, you can choose one under Fields.',
		);
	}
	return guessed
		? __(
				'“%s” looks like the cost, so it counts against the budget. After publishing, you can change that under Fields.',
				label,
			)
		: __('“%s” is the cost, and counts against the budget.', label);
}
