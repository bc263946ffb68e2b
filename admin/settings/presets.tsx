import { useState } from '@wordpress/element';
import type { Settings } from '../../core/cards/types.ts';
import { __ } from '../../core/shared/i18n.ts';
import {
	applyPreset,
	describeChanges,
	imagesOf,
	readPresetFile,
	same,
	writePreset,
} from '../../core/settings/index.ts';
import { PRESETS } from '../../presets/index.ts';
import { Button, CheckboxControl } from '../shared/controls.tsx';
import { download } from '../../web-components/shared/download.ts';
import { FileButton } from '../shared/file-button.tsx';
import { useAction } from '../shared/hooks.ts';
import { Message } from '../shared/message.tsx';
import { Section } from '../shared/section.tsx';
import { Lines } from '../shared/draft-form.tsx';
import type { Draft } from '../shared/use-draft.ts';

export function Presets({ draft, slug }: { draft: Draft; slug: string }) {
	const { live, change, dirty } = draft;
	const [chosen, setChosen] = useState<{ preset: Settings; alreadySo: boolean }>();
	const { run, error } = useAction();
	// Once saved or discarded, the import is over.
	if (chosen && !chosen.alreadySo && !dirty) setChosen(undefined);

	const choose = (read: () => Settings | Promise<Settings>) =>
		run(async () => {
			const preset = await read();
			const applied = applyPreset(live, preset);
			change(({ title }) => ({ ...applied, title }));
			setChosen({ preset, alreadySo: same(applied, live) });
		});

	return (
		<Section
			title={__('Presets')}
			description={__(
				'A preset holds the fields, formats, rules, budget, features and image address, but no cards. Use one to set up another database or site.',
			)}
		>
			<div className="kb-actions">
				<Button
					onClick={() => download(`${slug}-preset.json`, writePreset(live), 'application/json')}
				>
					{dirty ? __('Export the saved settings') : __('Export as a preset')}
				</Button>
				<FileButton
					label={__('Import a preset file')}
					accept=".json,application/json"
					variant="secondary"
					onFile={(file) => choose(() => readPresetFile(file))}
				/>
				{Object.entries(PRESETS).map(([name, preset]) => (
					<Button key={name} onClick={() => choose(() => preset)}>
						{__('Use the preset “%s”', preset.title)}
					</Button>
				))}
			</div>
			{error && <Message status="error" text={error.message} />}
			{chosen?.alreadySo && !dirty && !error && (
				<Message
					status="info"
					text={__('This database already has the settings of “%s”.', chosen.preset.title)}
					onDismiss={() => setChosen(undefined)}
				/>
			)}
			{chosen && !chosen.alreadySo && <Preview draft={draft} preset={chosen.preset} />}
		</Section>
	);
}

function Preview({ draft, preset }: { draft: Draft; preset: Settings }) {
	const { live, settings, change } = draft;
	const [own, theirs] = [live, applyPreset(live, preset)].map(imagesOf);
	const changes = describeChanges(live, settings);
	return (
		<div className="kb-preview-changes">
			<h3>{__('What “%s” will change', preset.title)}</h3>
			<Message status="info" text={__('Nothing changes until you save.')} />
			<Lines
				lines={
					changes.length
						? changes
						: [__('The preset changes only details that players do not see.')]
				}
			/>
			{!same(own, theirs) && (
				<CheckboxControl
					label={__('Keep this database’s image address')}
					checked={same(own, imagesOf(settings))}
					onChange={(keep) => change((now) => ({ ...now, ...(keep ? own : theirs) }))}
				/>
			)}
		</div>
	);
}
