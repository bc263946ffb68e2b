import { getDatabase } from '../../core/publish/index.ts';
import { exportDatabase } from '../../core/revise/database-file.ts';
import { __ } from '../../core/shared/i18n.ts';
import { download } from '../../web-components/shared/download.ts';
import { Button } from '../shared/controls.tsx';
import { useAction } from '../shared/hooks.ts';
import { Message } from '../shared/message.tsx';
import { Section } from '../shared/section.tsx';
import { site } from '../shared/site.ts';
import { transport } from '../shared/transport.ts';

export function ExportDatabase({ slug }: { slug: string }) {
	const { run, busy, error } = useAction();
	async function save() {
		// Asked for again, so that the file has whatever others have published meanwhile.
		const text = await exportDatabase(transport, await getDatabase(transport, slug), site.homeUrl);
		download(`${slug}-database.json`, text, 'application/json');
	}
	return (
		<Section
			title={__('Take it to another site')}
			description={__(
				'One file holds the cards with their ids and former names, the saved settings, and the addresses of the images. Drop it on the other site’s Upload tab. WordPress’s own export holds no cards.',
			)}
		>
			<div className="kb-actions">
				<Button isBusy={busy} onClick={() => run(save)}>
					{__('Export the whole database')}
				</Button>
			</div>
			{error && <Message status="error" text={error.message} />}
		</Section>
	);
}
