import { Modal } from '@wordpress/components';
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
import { withoutDefaults } from '../../core/settings/features.ts';
import { PRESETS } from '../../presets/index.ts';
import { Button, CheckboxControl } from '../shared/controls.tsx';
import { download } from '../../web-components/shared/download.ts';
import { FileButton } from '../shared/file-button.tsx';
import { useAction } from '../shared/hooks.ts';
import { Message } from '../shared/message.tsx';
import { Section } from '../shared/section.tsx';
import { Lines } from '../shared/draft-form.tsx';
import type { Draft } from '../shared/use-draft.ts';
import { sentences } from '../shared/words.ts';

export function Presets({ draft, slug }: { draft: Draft; slug: string }) {
	const { live, settings, change, dirty } = draft;
	const [chosen, setChosen] = useState<{ preset: Settings; alreadySo: boolean }>();
	const [waiting, setWaiting] = useState<Settings>();
	const { run, error } = useAction();
	// Once saved or discarded, the import is over.
	if (chosen && !chosen.alreadySo && !dirty) setChosen(undefined);

	const under = (preset: Settings) => withoutDefaults(applyPreset(live, preset));
	// An import keeps the typed title, and an earlier import is no work of the owner's.
	const untouched = withoutDefaults(chosen ? under(chosen.preset) : live);
	const edited = withoutDefaults({ ...settings, title: live.title });

	function apply(preset: Settings) {
		const alreadySo = same(under(preset), withoutDefaults(live));
		change(({ title }) => ({ ...(alreadySo ? live : under(preset)), title }));
		setChosen({ preset, alreadySo });
		setWaiting(undefined);
	}
	const choose = (read: () => Settings | Promise<Settings>) =>
		run(async () => (same(edited, untouched) ? apply : setWaiting)(await read()));

	return (
		<Section
			title={__('Presets')}
			description={__(
				'A preset holds the fields, formats, rules, budget, look, features and image address, but no cards. Use one to set up another database or site.',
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
			</div>
			<div className="kb-actions">
				<span className="kb-muted">{__('Or start from a game:')}</span>
				{Object.entries(PRESETS).map(([name, preset]) => (
					<Button
						key={name}
						variant="link"
						aria-label={__('Use the preset “%s”', preset.title)}
						onClick={() => choose(() => preset)}
					>
						{preset.title}
					</Button>
				))}
			</div>
			{error && <Message status="error" text={error.message} />}
			{chosen?.alreadySo && !dirty && !error && (
				<Message
					status="info"
					text={sentences(
						__('This database already has the settings of “%s”.', chosen.preset.title),
						!chosen.preset.features &&
							__('That preset does not say which features are on, so they stay as they are.'),
					)}
					onDismiss={() => setChosen(undefined)}
				/>
			)}
			{chosen && !chosen.alreadySo && <Preview draft={draft} preset={chosen.preset} />}
			{waiting && (
				<Modal
					title={__('Discard your unsaved changes?')}
					size="medium"
					onRequestClose={() => setWaiting(undefined)}
				>
					<div className="kb-admin">
						<p>
							{__(
								'The preset “%s” would take the place of what you have not saved:',
								waiting.title,
							)}
						</p>
						<Lines lines={describeChanges(untouched, edited)} />
						<div className="kb-actions">
							<Button onClick={() => setWaiting(undefined)}>{__('Keep my changes')}</Button>
							<Button variant="primary" isDestructive onClick={() => apply(waiting)}>
								{__('Discard them and use the preset')}
							</Button>
						</div>
					</div>
				</Modal>
			)}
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
