import { Button } from '@wordpress/components';
import { useState } from '@wordpress/element';
import type { ReactNode } from 'react';
import { __ } from '../../core/i18n.ts';
import type { Summary } from '../../core/publish/index.ts';
import { TALL } from '../shared/controls.ts';
import { Section } from '../shared/section.tsx';
import { Welcome } from '../welcome.tsx';
import { Published } from './published.tsx';
import { Review } from './review.tsx';
import { UploadZone } from './upload-zone.tsx';

interface Props {
	/** Absent for a new database. */
	live?: Summary;
	databases: Summary[];
	sidebar: ReactNode;
	justPublished: boolean;
	refresh: () => Promise<void>;
	onReview: () => void;
	onPublished: (summary: Summary) => void;
	onDismiss: () => void;
	onNewDatabase: () => void;
}

export function UploadTab(props: Props) {
	const { live, sidebar, justPublished, refresh } = props;
	const [file, setFile] = useState<File>();
	const [returning, setReturning] = useState(false);
	if (file) {
		return (
			<Review
				{...{ file, live, refresh }}
				onCancel={() => {
					setFile(undefined);
					setReturning(true);
				}}
				onPublished={(summary) => {
					setFile(undefined);
					props.onPublished(summary);
				}}
			/>
		);
	}
	function review(chosen: File) {
		setFile(chosen);
		setReturning(false);
		props.onReview();
		void refresh();
	}
	const upload = { onFile: review, takeFocus: returning };
	return (
		<div className="kb-columns">
			<div className="kb-stack">
				{live && justPublished && <Published summary={live} onDismiss={props.onDismiss} />}
				{!live && <Welcome upload={upload} />}
				{live?.settings.demo && (
					<Section title={__('Your own cards go in a database of their own')}>
						<Button {...TALL} variant="primary" onClick={props.onNewDatabase}>
							{__('Upload your own cards')}
						</Button>
					</Section>
				)}
				{live && !live.settings.demo && (
					<Section title={__('Update the cards')}>
						<UploadZone {...upload} />
					</Section>
				)}
			</div>
			<div className="kb-stack">{sidebar}</div>
		</div>
	);
}
