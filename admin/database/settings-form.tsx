import { Button, TextControl } from '@wordpress/components';
import { useState } from '@wordpress/element';
import type { FormEvent } from 'react';
import type { Settings } from '../../core/cards/types.ts';
import { __ } from '../../core/i18n.ts';
import { publishSettings, type Summary } from '../../core/publish/index.ts';
import { Refusal } from '../../core/refusal.ts';
import { isConflict } from '../shared/refusals.ts';
import { INPUT, TALL } from '../shared/controls.ts';
import { useAction } from '../shared/hooks.ts';
import { Message } from '../shared/message.tsx';
import { Section } from '../shared/section.tsx';
import { transport } from '../shared/transport.ts';
import { ImageExample } from './image-example.tsx';

/** Only what the owner typed, so that saving keeps someone else's change to another setting. */
type Edits = Partial<Record<'title' | 'budget' | 'imagePattern', string>>;

export function SettingsForm({ live, refresh }: { live: Summary; refresh: () => Promise<void> }) {
	const [edits, setEdits] = useState<Edits>({});
	const [saved, setSaved] = useState(false);
	const { run, busy, error } = useAction();
	const { title, budget, imagePattern } = live.settings;
	const typed = { title, budget: String(budget ?? ''), imagePattern, ...edits };

	const bind = (key: keyof Edits) => ({
		...INPUT,
		value: typed[key],
		readOnly: busy,
		onChange(value: string) {
			setEdits({ ...edits, [key]: value });
			setSaved(false);
		},
	});

	function submit(event: FormEvent) {
		event.preventDefault();
		void run(async () => {
			setSaved(false);
			const settings = applyEdits(live.settings, typed);
			const change = { slug: live.database, base: live.revision, settings };
			await publishSettings(transport, change).finally(refresh);
			setEdits({});
			setSaved(true);
		});
	}

	const conflict = __(
		'Someone else changed this database in the meantime, so nothing was saved. Check the values, then save again.',
	);
	return (
		<Section title={__('Settings')}>
			<form className="kb-stack" onSubmit={submit}>
				<div className="kb-pair">
					<TextControl {...bind('title')} label={__('Title')} required />
					<TextControl
						{...bind('budget')}
						type="number"
						min={0}
						step="any"
						label={__('Default budget')}
						help={__('Empty for no limit. A block can set its own.')}
					/>
				</div>
				<TextControl
					{...bind('imagePattern')}
					className="kb-address"
					spellCheck={false}
					autoCapitalize="none"
					label={__('Image address')}
					help={__(
						'{name} stands for the card’s name. A card with no image is drawn from its data; leave this empty to draw them all.',
					)}
				/>
				<ImageExample live={live} pattern={typed.imagePattern.trim()} />
				{error && <Message status="error" text={isConflict(error) ? conflict : error.message} />}
				<div className="kb-actions">
					<Button {...TALL} variant="primary" type="submit" isBusy={busy} aria-disabled={busy}>
						{__('Save settings')}
					</Button>
					<span className="kb-done" role="status">
						{saved && __('Settings saved.')}
					</span>
				</div>
			</form>
		</Section>
	);
}

function applyEdits(settings: Settings, typed: Required<Edits>): Settings {
	const title = typed.title.trim();
	if (!title) throw new Refusal('no-title', __('Give the database a title.'));
	const keys = ['id', ...settings.fields.map(({ key }) => key)].map((key) => `{${key}}`);
	const unknown = typed.imagePattern
		.match(/\{[^{}]*\}/g)
		?.find((place) => !keys.includes(place.toLowerCase()));
	if (unknown) {
		throw new Refusal(
			'unknown-place',
			__(
				'%1$s in the image address is not a field. Use one of these: %2$s.',
				unknown,
				keys.join(' '),
			),
		);
	}
	const budget = Number(typed.budget) || null;
	return { ...settings, title, budget, imagePattern: typed.imagePattern.trim() };
}
