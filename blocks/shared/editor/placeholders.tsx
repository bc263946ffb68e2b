import { Placeholder, Spinner } from '@wordpress/components';
import type { ReactNode } from 'react';
import { Button } from '../../../admin/shared/controls.tsx';
import { site } from '../../../admin/shared/site.ts';
import type { Summary } from '../../../core/publish/index.ts';
import { __ } from '../../../core/shared/i18n.ts';
import { icon } from './icon.tsx';

function Frame({ text, children }: { text: string; children: ReactNode }) {
	return (
		<Placeholder icon={icon} label={__('Kingdom Builder')} instructions={text}>
			{children}
		</Placeholder>
	);
}

export function Loading() {
	return (
		<Frame text={__('Loading the cards…')}>
			<Spinner />
		</Frame>
	);
}

export function Failed({ error, onRetry }: { error: Error; onRetry: () => void }) {
	return (
		<Frame text={__('The preview could not be loaded. %s', error.message)}>
			<Button onClick={onRetry}>{__('Try again')}</Button>
		</Frame>
	);
}

/** The database to offer where none is chosen. The default one may have been deleted. */
export const databaseToOffer = (databases: Summary[]): Summary | undefined =>
	databases.find(({ isDefault }) => isDefault) ??
	databases.find(({ settings }) => !settings.demo && !settings.purpose) ??
	databases[0];

interface NoCardsProps {
	slug?: string;
	databases?: Summary[];
	onChoose?: (slug: string) => void;
}

/** For a site with no database, or a block whose database was deleted. */
export function NoCards({ slug, databases = [], onChoose }: NoCardsProps) {
	const offered = databaseToOffer(databases);
	const unnamed = offered
		? __('This block names no database, and the default one was deleted.')
		: __('This site has no cards yet.');
	const cause = slug ? __('The database “%s” no longer exists.', slug) : unnamed;
	const remedy = site.canWrite
		? __('Upload your spreadsheet or install the demo, then come back to this tab.')
		: __('Ask an administrator of this site to upload cards on the Kingdom Builder screen.');
	return (
		<Frame text={offered ? cause : `${cause} ${remedy}`}>
			{offered && (
				<Button variant="primary" onClick={() => onChoose?.(offered.database)}>
					{__('Use “%s”', offered.settings.title)}
				</Button>
			)}
			{site.canWrite && (
				<Button variant={offered ? 'secondary' : 'primary'} href={site.adminUrl} target="_blank">
					{__('Upload cards')}
				</Button>
			)}
		</Frame>
	);
}
