import { useState } from '@wordpress/element';
import type { FormEvent } from 'react';
import { __, _n, locale } from '../../core/shared/i18n.ts';
import { type HistoryPage, keepRevisions } from '../../core/publish/history.ts';
import { Button, TextControl } from '../shared/controls.tsx';
import { useAction } from '../shared/hooks.ts';
import { Message } from '../shared/message.tsx';
import { Section } from '../shared/section.tsx';
import { site } from '../shared/site.ts';
import { transport } from '../shared/transport.ts';

function showSize(bytes: number): string {
	const [unit, size] = bytes < 1e6 ? ['kilobyte', bytes / 1e3] : ['megabyte', bytes / 1e6];
	return size.toLocaleString(locale(), { style: 'unit', unit, maximumSignificantDigits: 3 });
}

export function KeepForm({ slug, history }: { slug: string; history: HistoryPage }) {
	const [typed, setTyped] = useState<string>();
	const [saved, setSaved] = useState(false);
	const { run, busy, error } = useAction();
	const value = typed ?? String(history.keep);

	function save(event: FormEvent) {
		event.preventDefault();
		setSaved(false);
		void run(async () => {
			await keepRevisions(transport, slug, Number(value));
			setSaved(true);
		});
	}
	return (
		<Section
			title={__('How many to keep')}
			description={_n(
				'The newest revisions are kept however old they are. Any other is deleted %s day after it was replaced.',
				'The newest revisions are kept however old they are. Any other is deleted %s days after it was replaced.',
				history.days,
			)}
		>
			<p>
				{_n(
					'%1$s revision takes %2$s of your site’s database.',
					'%1$s revisions take %2$s of your site’s database.',
					history.total,
					showSize(history.bytes),
				)}
			</p>
			<form className="kb-keep" onSubmit={save}>
				<TextControl
					type="number"
					label={__('Revisions to keep')}
					required
					min={1}
					max={site.limits.mostRevisionsKept}
					value={value}
					onChange={(text) => {
						setTyped(text);
						setSaved(false);
					}}
				/>
				<Button type="submit" isBusy={busy}>
					{__('Save')}
				</Button>
				<span className="kb-done" role="status">
					{saved && __('Saved.')}
				</span>
			</form>
			{error && <Message status="error" text={error.message} />}
		</Section>
	);
}
