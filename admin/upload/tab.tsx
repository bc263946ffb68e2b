import { useState } from '@wordpress/element';
import type { ReactNode } from 'react';
import { __ } from '../../core/shared/i18n.ts';
import type { Summary } from '../../core/publish/index.ts';
import { Button } from '../shared/controls.tsx';
import { Section } from '../shared/section.tsx';
import { Welcome } from './welcome.tsx';
import { ImportDatabase } from './import-database.tsx';
import { Published } from './published.tsx';
import { Review } from './review.tsx';
import type { Uploaded } from './send.ts';
import { ShowOnSite } from './show-on-site.tsx';
import type { IncomingFile } from './incoming.ts';
import { UploadZone } from './upload-zone.tsx';

interface Props {
	/** Absent for a new database. */
	live?: Summary;
	databases: Summary[];
	/** Whether the site has none of the owner's own cards yet. */
	isFirst: boolean;
	/** Whether the owner came to upload a spell list or a roll table. */
	isRolePlaying: boolean;
	sidebar: ReactNode;
	/** The upload that just made `live`. */
	uploaded?: Uploaded;
	refresh: () => Promise<void>;
	onReview: () => void;
	onPublished: (uploaded: Uploaded) => void;
	onDismiss: () => void;
	onNewDatabase: () => void;
}

export function UploadTab(props: Props) {
	const { live, databases, isFirst, sidebar, uploaded, refresh } = props;
	const [source, setSource] = useState<IncomingFile>();
	const [returning, setReturning] = useState(false);
	if (source) {
		const View = source.isDatabase ? ImportDatabase : Review;
		return (
			<View
				{...{ source, live, databases, refresh }}
				onReplace={setSource}
				onCancel={() => {
					setSource(undefined);
					setReturning(true);
				}}
				onPublished={(result) => {
					setSource(undefined);
					props.onPublished(result);
				}}
			/>
		);
	}
	function review(chosen: IncomingFile) {
		setSource(chosen);
		setReturning(false);
		props.onDismiss();
		props.onReview();
		void refresh();
	}
	const upload = { slug: live?.database, onSource: review, takeFocus: returning };
	const isTable = live?.settings.purpose === 'table';
	const showOnSite = live && !isTable && (
		<ShowOnSite key="show" summary={live} {...{ databases, refresh }} />
	);
	const update = live?.settings.demo ? (
		<Section
			key="update"
			title={__('These cards are invented')}
			description={__('Explore the other tabs freely. Your own cards get a database of their own.')}
		>
			<div className="kb-actions">
				<Button variant="primary" onClick={props.onNewDatabase}>
					{__('Upload your own cards')}
				</Button>
			</div>
		</Section>
	) : (
		<Section
			key="update"
			title={isTable ? __('Upload the table') : __('Update the cards')}
			description={
				isTable
					? __(
							'Give each outcome a row, with a range such as 01-02 in a column headed d100 or Roll.',
						)
					: live?.settings.purpose
						? __('You see what changes first. Your settings and players’ characters are kept.')
						: __('You see what changes first. Your settings and players’ saved armies are kept.')
			}
		>
			<UploadZone {...upload} />
		</Section>
	);
	const welcome = props.isRolePlaying ? (
		<Section
			title={__('Upload a list or a table')}
			description={__('You see what was read before anything goes live.')}
		>
			<UploadZone {...upload} />
		</Section>
	) : (
		<Welcome upload={upload} isFirst={isFirst} />
	);
	return (
		<div className="kb-columns">
			<div className="kb-stack">
				{uploaded && <Published {...uploaded} onDismiss={props.onDismiss} />}
				{!live && welcome}
				{live && (uploaded ? [showOnSite, update] : [update, showOnSite])}
			</div>
			<div className="kb-stack">{sidebar}</div>
		</div>
	);
}
