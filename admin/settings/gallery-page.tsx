import { useCallback, useState } from '@wordpress/element';
import type { Summary } from '../../core/publish/index.ts';
import { __, __list } from '../../core/shared/i18n.ts';
import { Button } from '../shared/controls.tsx';
import { takeFocus } from '../shared/focus.ts';
import { useAction, useOutcome } from '../shared/hooks.ts';
import { Message } from '../shared/message.tsx';
import { request } from '../shared/transport.ts';

interface Page {
	id: number;
	link: string;
	content: { raw: string };
}

const BLOCK = 'wp:kingdom-builder/gallery';

async function findPage(slug: string, isDefault: boolean): Promise<Page | undefined> {
	const query = `search=${encodeURIComponent(BLOCK)}&context=edit&per_page=100&order=asc&_fields=id,link,content.raw`;
	const pages = (await request('GET', `/wp/v2/pages?${query}`)) as Page[];
	return pages.find(({ content }) =>
		[...content.raw.matchAll(new RegExp(`<!-- ${BLOCK} [^>]*`, 'g'))].some(([block]) => {
			const [, named] = /"database":"([^"]+)"/.exec(block) ?? [];
			return named ? named === slug : isDefault;
		}),
	);
}

export function GalleryPage({ summary: { database, settings, isDefault } }: { summary: Summary }) {
	const [made, setMade] = useState<Page>();
	const find = useCallback(() => findPage(database, !!isDefault), [database, isDefault]);
	// If this fails the button stays, and looks again before it makes a page.
	const { value: found } = useOutcome(find);
	const { run, busy, error } = useAction();
	const page = made ?? found;
	async function create() {
		const title = __list(settings, 'Published armies');
		const content = `<!-- ${BLOCK} ${JSON.stringify({ database })} /-->`;
		setMade(
			(await find()) ??
				((await request('POST', '/wp/v2/pages', { title, content, status: 'publish' })) as Page),
		);
	}
	return (
		<>
			<p className="kb-muted">
				{page
					? __('A page of your site lists what players publish.')
					: __('A page that lists what players publish, with filters.')}
			</p>
			{error && <Message status="error" title={__('No page was made.')} text={error.message} />}
			<div className="kb-actions">
				{page ? (
					<>
						<Button href={page.link} ref={made && takeFocus}>
							{__('View the gallery')}
						</Button>
						<a href={`post.php?post=${page.id}&action=edit`}>{__('Edit the page')}</a>
					</>
				) : (
					<Button isBusy={busy} aria-disabled={busy} onClick={() => run(create)}>
						{__('Create a gallery page')}
					</Button>
				)}
			</div>
		</>
	);
}
