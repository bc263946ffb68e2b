import { useState } from '@wordpress/element';
import { __ } from '../../core/shared/i18n.ts';
import { listFreedSlugs } from '../../core/publish/databases.ts';
import type { Summary } from '../../core/publish/index.ts';
import { Refusal } from '../../core/shared/refusal.ts';
import { installReference, lacksContent, type SheetPage } from '../../presets/reference/install.ts';
import { Button, ToggleControl } from '../shared/controls.tsx';
import { useAction, useOutcome } from '../shared/hooks.ts';
import { Message } from '../shared/message.tsx';
import { fetchPluginFile } from '../shared/plugin-file.ts';
import { Section } from '../shared/section.tsx';
import { site } from '../shared/site.ts';
import { transport } from '../shared/transport.ts';

/** An owner who has not switched the sheet on is spared the requests. */
async function findSheet() {
	if (!site.reference.enabled) return undefined;
	const [{ page }, freed] = await Promise.all([
		transport('GET', '/reference') as Promise<{ page: SheetPage | null }>,
		listFreedSlugs(transport),
	]);
	return { page, freed };
}

export function ReferenceSheet({
	databases,
	refresh,
}: {
	databases: Summary[];
	refresh: () => Promise<void>;
}) {
	const found = useOutcome(findSheet);
	const [made, setMade] = useState<SheetPage>();
	const [enabled, setEnabled] = useState(site.reference.enabled);
	const installing = useAction();
	const switching = useAction();
	const page = made ?? found.value?.page;
	const error = installing.error ?? switching.error;

	function noteSwitch(on: boolean) {
		// `findSheet` reads it too.
		Object.assign(site.reference, { enabled: on });
		setEnabled(on);
	}
	async function install() {
		setMade(await installReference(transport, fetchContent).finally(refresh));
		noteSwitch(true);
		found.retry();
	}
	async function setSwitch(on: boolean) {
		await transport('PUT', '/reference', { enabled: on });
		noteSwitch(on);
	}
	return (
		<Section
			title={__('Game master’s sheet')}
			description={__('A page of 5e spells, dice and roll tables, for a phone at the table.')}
		>
			<ToggleControl
				label={__('Offer the sheet’s block and roll tables')}
				checked={switching.busy ? !enabled : enabled}
				onChange={(on) => switching.run(() => setSwitch(on))}
			/>
			<div role="status" className="kb-status kb-done">
				{made && __('The spells, the tables and their page are ready.')}
			</div>
			{error && <Message status="error" text={error.message} />}
			<div className="kb-actions">
				{page && <Button href={page.link}>{__('View the sheet')}</Button>}
				{!found.pending && (!page || lacksContent(databases, found.value?.freed ?? [])) && (
					<Button
						variant="primary"
						isBusy={installing.busy}
						aria-disabled={installing.busy}
						onClick={() => installing.run(install)}
					>
						{__('Install the sheet')}
					</Button>
				)}
			</div>
		</Section>
	);
}

/** A file of `build/content/`. */
function fetchContent(file: string): Promise<Uint8Array> {
	return fetchPluginFile(
		`build/content/${file}`,
		(address) =>
			new Refusal(
				'content-unavailable',
				__(
					'%s could not be fetched. Check your connection, and that your web host serves CSV files. Then install again.',
					address,
				),
			),
	);
}
