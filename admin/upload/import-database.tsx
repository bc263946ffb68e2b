import { Spinner } from '@wordpress/components';
import { useCallback, useState } from '@wordpress/element';
import { listFreedSlugs } from '../../core/publish/databases.ts';
import type { Progress, Summary } from '../../core/publish/index.ts';
import { readDatabaseFile, relinkImages } from '../../core/revise/database-file.ts';
import { withCommunityOf } from '../../core/settings/features.ts';
import { __, _n } from '../../core/shared/i18n.ts';
import { Button } from '../shared/controls.tsx';
import { startHere } from '../shared/focus.ts';
import { useAction, useOutcome } from '../shared/hooks.ts';
import { Message } from '../shared/message.tsx';
import { Section } from '../shared/section.tsx';
import { transport } from '../shared/transport.ts';
import { Working } from '../shared/working.tsx';
import type { IncomingFile } from './incoming.ts';
import { publishWithRecipe, type Uploaded } from './send.ts';
import { slugFor } from './slug.ts';

interface Props {
	source: IncomingFile;
	databases: Summary[];
	refresh: () => Promise<void>;
	onCancel: () => void;
	onPublished: (uploaded: Uploaded) => void;
}

async function open({ files: [{ data }] }: IncomingFile) {
	const file = await readDatabaseFile(data);
	return {
		...file,
		...(await relinkImages(transport, file)),
		freed: await listFreedSlugs(transport),
	};
}

/** Says what a database file holds, and publishes it. */
export function ImportDatabase({ source, databases, refresh, onCancel, onPublished }: Props) {
	const { value: file, failure } = useOutcome(useCallback(() => open(source), [source]));
	const [progress, onProgress] = useState<Progress>();
	const { run, busy, error } = useAction();
	const namesake = databases.find(({ database }) => database === file?.database);
	const problem = failure ?? error;

	const send = (slug: string, live?: Summary) =>
		run(async () => {
			const { cards, recipe, site } = file!;
			const settings = withCommunityOf(live?.settings, file!.settings);
			const note = __('Imported from %s', site.slice(0, 200));
			const publication = { slug, base: live?.revision ?? null, settings, cards, note, onProgress };
			onPublished(await publishWithRecipe(publication, recipe).finally(refresh));
		});
	const wasDeleted = !namesake && file?.freed.some(({ database }) => database === file.database);

	return (
		<div ref={startHere} tabIndex={-1}>
			<Section
				title={file ? __('Import “%s”', file.settings.title) : source.name}
				description={
					file &&
					_n(
						'This file holds %1$s card and its settings, from %2$s',
						'This file holds %1$s cards and their settings, from %2$s',
						file.cards.length,
						file.site,
					)
				}
			>
				{!file && !failure && <Spinner />}
				{file && <Images {...file} />}
				{namesake && (
					<Message
						status="info"
						text={__(
							'“%1$s” on this site has the same slug, “%2$s”. If you replace it, its pages show the imported cards, and you can roll back under History.',
							namesake.settings.title,
							namesake.database,
						)}
					/>
				)}
				{wasDeleted && (
					<Message
						status="info"
						text={__(
							'A database of the same name was deleted from this site. If this is the same game, bring it back, and its pages and players’ armies will work again.',
						)}
					/>
				)}
				{problem && <Message status="error" text={problem.message} />}
				{busy && (
					<Working label={__('Publishing…')} share={progress && progress.done / progress.total} />
				)}
				<div className="kb-actions">
					{file && (
						<Button
							variant="primary"
							aria-disabled={busy}
							onClick={() =>
								send(
									namesake || wasDeleted
										? slugFor(file.settings.title, [...databases, ...file.freed])
										: file.database,
								)
							}
						>
							{__('Add as a new database')}
						</Button>
					)}
					{file && wasDeleted && (
						<Button aria-disabled={busy} onClick={() => send(file.database)}>
							{__('Bring back the deleted database')}
						</Button>
					)}
					{namesake && (
						<Button aria-disabled={busy} onClick={() => send(namesake.database, namesake)}>
							{__('Replace “%s”', namesake.settings.title)}
						</Button>
					)}
					<Button variant="tertiary" aria-disabled={busy} onClick={() => busy || onCancel()}>
						{__('Cancel')}
					</Button>
				</div>
			</Section>
		</div>
	);
}

function Images({ found, elsewhere }: { found: number; elsewhere: number }) {
	return (
		<>
			{found > 0 && (
				<p>
					{_n(
						'The image of %s card is in this site’s media library.',
						'The images of %s cards are in this site’s media library.',
						found,
					)}
				</p>
			)}
			{elsewhere > 0 && (
				<Message
					status="warning"
					text={_n(
						'The image of %s card will load from the other site. Before you close that site, upload it on the Images tab here.',
						'The images of %s cards will load from the other site. Before you close that site, upload them on the Images tab here.',
						elsewhere,
					)}
				/>
			)}
		</>
	);
}
