import { useCallback, useState } from '@wordpress/element';
import { __ } from '../../core/shared/i18n.ts';
import { databaseRoute } from '../../core/publish/databases.ts';
import { loadCards, type Summary } from '../../core/publish/index.ts';
import { findSpellFields } from '../../core/spellbook/spells.ts';
import { Button } from '../shared/controls.tsx';
import { takeFocus } from '../shared/focus.ts';
import { useAction, useOutcome } from '../shared/hooks.ts';
import { Message } from '../shared/message.tsx';
import { Section } from '../shared/section.tsx';
import { transport } from '../shared/transport.ts';

interface Page {
	link: string;
	/** Null for a writer who may not edit the page. */
	editLink: string | null;
}

interface Props {
	summary: Summary;
	databases: Summary[];
	refresh: () => Promise<void>;
}

function describe(isSpellList: boolean, hasPage: boolean): string {
	if (isSpellList) {
		return hasPage
			? __('A page of your site shows a spellbook with these spells.')
			: __(
					'Publish a full-width page with a spellbook, where players track their characters’ spells.',
				);
	}
	return hasPage
		? __('A page of your site shows this builder.')
		: __('Publish a full-width page with the builder on it.');
}

/** The sheet can show spells that name no class, but a spellbook would have nothing to offer. */
async function checkSpells(summary: Summary): Promise<void> {
	if (findSpellFields(summary.settings.fields, await loadCards(summary))) return;
	throw new Error(
		__(
			'This list cannot be read as spells. It needs a Level column such as “Sor/Wiz 3, Fire 3”, or a Level and a Classes column.',
		),
	);
}

export function ShowOnSite(props: Props) {
	const { database, settings } = props.summary;
	const isSpellList = settings.purpose === 'reference';
	const route = `${databaseRoute(database)}/page`;
	const [made, setMade] = useState<Page>();
	// If this fails the button stays, and the site answers it with the page that exists.
	const { value: found } = useOutcome(
		useCallback(() => transport('GET', route) as Promise<{ page: Page | null }>, [route]),
	);
	const page = made ?? found?.page;
	const { run, busy, error } = useAction();
	async function create() {
		if (isSpellList) await checkSpells(props.summary);
		setMade((await transport('POST', route, {})) as Page);
	}
	return (
		<Section title={__('Show it on your site')} description={describe(isSpellList, !!page)}>
			{error && <Message status="error" title={__('No page was made.')} text={error.message} />}
			<div className="kb-actions">
				{page ? (
					<>
						<Button variant="primary" href={page.link} ref={made && takeFocus}>
							{__('View the page')}
						</Button>
						{page.editLink && <Button href={page.editLink}>{__('Edit the page')}</Button>}
					</>
				) : (
					<Button variant="primary" isBusy={busy} aria-disabled={busy} onClick={() => run(create)}>
						{isSpellList ? __('Create a spellbook page') : __('Create a page')}
					</Button>
				)}
				<span className="kb-done" role="status">
					{made && __('Your page is ready.')}
				</span>
			</div>
			{isSpellList ? (
				<p className="kb-muted">
					{__('To add the Spellbook block to other pages, switch it on under Role-playing.')}
				</p>
			) : (
				<>
					<p className="kb-muted">
						{__('Or add the Kingdom Builder block to any page, or paste this shortcode:')}
					</p>
					<p>
						<code>{`[kingdom_builder database="${database}"]`}</code>
					</p>
					<DefaultOffer {...props} />
				</>
			)}
		</Section>
	);
}

/** No database inherits a deleted default's pages unless the owner says so. */
function DefaultOffer({ summary, databases, refresh }: Props) {
	const { run, busy, error } = useAction();
	const [chosen, setChosen] = useState(false);
	const hasDefault = databases.some(({ isDefault, settings }) => isDefault && !settings.purpose);
	if (summary.settings.demo || (hasDefault && !chosen)) return null;
	async function choose() {
		await transport('PUT', `${databaseRoute(summary.database)}/default`, {});
		setChosen(true);
		await refresh();
	}
	return (
		<>
			<p className="kb-muted" role="status">
				{chosen
					? __('Blocks and shortcodes that name no database now show these cards.')
					: __(
							'None of your games is the default, so blocks and shortcodes that name no database do not show these cards.',
						)}
			</p>
			{error && <Message status="error" text={error.message} />}
			<div className="kb-actions">
				<Button isBusy={busy} aria-disabled={busy || chosen} onClick={() => chosen || run(choose)}>
					{__('Make this the default')}
				</Button>
			</div>
		</>
	);
}
