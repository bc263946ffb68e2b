import { Placeholder, Spinner } from '@wordpress/components';
import type { ReactNode } from 'react';
import { Button } from '../../../admin/shared/controls.tsx';
import { site } from '../../../admin/shared/site.ts';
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

/** For a site with no database, or a block whose database `slug` was deleted. */
export function NoCards({ slug, onUseDefault }: { slug: string; onUseDefault?: () => void }) {
	const cause = slug
		? __('The database “%s” no longer exists.', slug)
		: __('This site has no cards yet.');
	const remedy = site.canWrite
		? __('Upload your spreadsheet or install the demo, then come back to this tab.')
		: __('Ask an administrator of this site to upload cards on the Kingdom Builder screen.');
	return (
		<Frame text={onUseDefault ? cause : `${cause} ${remedy}`}>
			{onUseDefault && (
				<Button variant="primary" onClick={onUseDefault}>
					{__('Use the default database')}
				</Button>
			)}
			{site.canWrite && (
				<Button
					variant={onUseDefault ? 'secondary' : 'primary'}
					href={site.adminUrl}
					target="_blank"
				>
					{__('Upload cards')}
				</Button>
			)}
		</Frame>
	);
}
