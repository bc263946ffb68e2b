import { useState } from '@wordpress/element';
import { __, _n } from '../../../core/shared/i18n.ts';
import { deleteDatabase, type Summary } from '../../../core/publish/index.ts';
import { Refusal } from '../../../core/shared/refusal.ts';
import { installDemo } from '../../../demo/install.ts';
import { Button } from '../../shared/controls.tsx';
import { useAction } from '../../shared/hooks.ts';
import { Message } from '../../shared/message.tsx';
import { oncePerDoubleClick } from '../../shared/once.ts';
import { fetchPluginFile } from '../../shared/plugin-file.ts';
import { Section } from '../../shared/section.tsx';
import { site } from '../../shared/site.ts';
import { transport } from '../../shared/transport.ts';
import { type Affected, ConfirmDeletion, findAffected } from '../confirm-deletion.tsx';

export function Demo({ demo, refresh }: { demo?: Summary; refresh: () => Promise<void> }) {
	const { run, busy, error } = useAction();
	const [affected, setAffected] = useState<Affected>();
	const close = () => setAffected(undefined);
	/** The demo can be installed again, so only pages that show it are worth a question. */
	async function remove(summary: Summary) {
		const found = await findAffected(summary);
		if (found instanceof Error || found.total) setAffected(found);
		else await deleteDatabase(transport, summary.database);
	}
	const toggle = () => (demo ? remove(demo) : install());
	return (
		<Section
			title={__('Demo cards')}
			description={__('Try the builder with an invented game. It stays apart from your own cards.')}
		>
			<div role="status" className="kb-status">
				{demo && (
					<>
						<p className="kb-done">
							{_n('%s invented card is installed.', '%s invented cards are installed.', demo.count)}
						</p>
						<p className="kb-muted">
							{demo.isDefault
								? __('The Kingdom Builder block shows them until you publish your own.')
								: __('To show them, choose the demo as a block’s database.')}
						</p>
					</>
				)}
			</div>
			{error && <Message status="error" text={error.message} />}
			<div className="kb-actions">
				<Button
					isDestructive={Boolean(demo)}
					isBusy={busy}
					aria-disabled={busy}
					onClick={oncePerDoubleClick(() => run(() => toggle().finally(refresh)))}
				>
					{demo ? __('Remove the demo') : __('Install the demo')}
				</Button>
				{demo?.isDefault && (
					<Button variant="link" href={site.newPageUrl}>
						{__('Try it on a page')}
					</Button>
				)}
			</div>
			{demo && affected && (
				<ConfirmDeletion
					summary={demo}
					affected={affected}
					onDeleted={() => refresh().then(close)}
					onClose={close}
				/>
			)}
		</Section>
	);
}

async function install(): Promise<void> {
	const { pluginUrl, homeUrl } = site;
	const csv = await fetchPluginFile(
		'demo/cards.csv',
		(address) =>
			new Refusal(
				'demo-unavailable',
				__(
					'The demo cards could not be fetched from %s. Check your connection, and that your web host serves CSV files.',
					address,
				),
			),
	);
	await installDemo(transport, { csv, pluginUrl, homeUrl });
}
