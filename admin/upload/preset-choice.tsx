import { RadioControl } from '@wordpress/components';
import type { Settings } from '../../core/cards/types.ts';
import { __ } from '../../core/i18n.ts';
import { DEFAULT_PRESET, PRESETS } from '../../presets/index.ts';
import { FileButton } from '../shared/file-button.tsx';
import { useAction } from '../shared/hooks.ts';
import { Message } from '../shared/message.tsx';
import { Section } from '../shared/section.tsx';
import { site } from '../shared/site.ts';
import { readPreset } from '../../core/settings/index.ts';

const INFER = ':infer';
const FILE = ':file';

export interface Preset {
	choice: string;
	/** Absent when the fields are inferred, and until a preset file is chosen. */
	settings?: Settings;
}

export const FIRST_PRESET: Preset = { choice: DEFAULT_PRESET, settings: PRESETS[DEFAULT_PRESET] };

export const awaitsFile = ({ choice, settings }: Preset) => choice === FILE && !settings;

interface Props {
	preset: Preset;
	/** How many of the preset's fields the sheet has a column for. */
	matched?: number;
	onChange: (preset: Preset) => void;
}

export function PresetChoice({ preset, matched, onChange }: Props) {
	const { run, error } = useAction();
	const { choice, settings } = preset;
	const load = (file: File) =>
		run(async () => {
			const text = await file.slice(0, site.limits.requestBytes).text();
			onChange({ choice: FILE, settings: readPreset(text) });
		});
	return (
		<Section
			level={3}
			title={__('Game')}
			description={__('A preset gives the fields, filters and budget. Later uploads keep them.')}
		>
			<RadioControl
				label={__('Preset')}
				hideLabelFromVision
				selected={choice}
				options={[
					...Object.entries(PRESETS).map(([value, { title }]) => ({ value, label: title })),
					{ value: INFER, label: __('Another game: work out the fields from the file') },
					{ value: FILE, label: __('A preset file') },
				]}
				onChange={(value) => onChange({ choice: value, settings: PRESETS[value] })}
			/>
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
			{settings && matched !== undefined && matched < settings.fields.length / 2 && (
				<Message
					status="info"
					text={__(
						'Your file has %1$s of the %2$s fields of %3$s. If these cards are for another game, choose “Another game”.',
						matched,
						settings.fields.length,
						settings.title,
					)}
				/>
			)}
		</Section>
	);
}
