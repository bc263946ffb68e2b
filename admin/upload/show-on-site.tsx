import { Button } from '@wordpress/components';
import { useState } from '@wordpress/element';
import { __ } from '../../core/i18n.ts';
import { databaseRoute } from '../../core/publish/databases.ts';
import type { Summary } from '../../core/publish/index.ts';
import { TALL } from '../shared/controls.ts';
import { useAction } from '../shared/hooks.ts';
import { Message } from '../shared/message.tsx';
import { Section } from '../shared/section.tsx';
import { transport } from '../shared/transport.ts';

interface Page {
	link: string;
	editLink: string;
}

const takeFocus = (link: HTMLElement | null) => link?.focus();

export function ShowOnSite({ summary: { database } }: { summary: Summary }) {
	const [page, setPage] = useState<Page>();
	const { run, busy, error } = useAction();
	const create = async () =>
		setPage((await transport('POST', `${databaseRoute(database)}/page`, {})) as Page);
	return (
		<Section
			title={__('Show it on your site')}
			description={__('Publish a full-width page with the builder on it.')}
		>
			{error && <Message status="error" title={__('No page was made.')} text={error.message} />}
			<div className="kb-actions">
				{page ? (
					<>
						<Button {...TALL} variant="primary" href={page.link} ref={takeFocus}>
							{__('View the page')}
						</Button>
						<Button {...TALL} variant="secondary" href={page.editLink}>
							{__('Edit the page')}
						</Button>
					</>
				) : (
					<Button
						{...TALL}
						variant="primary"
						isBusy={busy}
						aria-disabled={busy}
						onClick={() => run(create)}
					>
						{__('Create a page')}
					</Button>
				)}
				<span className="kb-done" role="status">
					{page && __('Your page is ready.')}
				</span>
			</div>
			<p className="kb-muted">
				{__('Or add the Kingdom Builder block to any page, or paste this shortcode:')}
			</p>
			<p>
				<code>{`[kingdom_builder database="${database}"]`}</code>
			</p>
		</Section>
	);
}
