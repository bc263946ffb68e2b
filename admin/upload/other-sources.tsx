import { useCallback, useRef, useState } from '@wordpress/element';
import type { FormEvent } from 'react';
import { __ } from '../../core/shared/i18n.ts';
import { loadRecipe, saveRecipe } from '../../core/revise/index.ts';
import { Button, TextareaControl, TextControl } from '../shared/controls.tsx';
import { Disclosure } from '../shared/disclosure.tsx';
import { FileButton } from '../shared/file-button.tsx';
import { useAction, useOutcome } from '../shared/hooks.ts';
import { Message } from '../shared/message.tsx';
import { transport } from '../shared/transport.ts';
import { Working } from '../shared/working.tsx';
import { fromAddress, fromFiles, fromPaste, type IncomingFile } from './incoming.ts';

interface Props {
	slug?: string;
	onSource: (source: IncomingFile) => void;
}

/** Cards that come without a spreadsheet's file. */
export function OtherSources({ slug, onSource }: Props) {
	// The review asks for the recipe too, and says so if it cannot be had.
	const { value: recipe } = useOutcome(
		useCallback(async () => (slug ? loadRecipe(transport, slug) : null), [slug]),
	);
	return (
		<div className="kb-disclosures">
			<Disclosure
				title={__('Fetch from an address')}
				hint={__('A Google Sheet, or a CSV or JSON file')}
				urgent={Boolean(recipe?.url)}
			>
				<AddressForm key={slug} slug={slug} stored={recipe?.url} onSource={onSource} />
			</Disclosure>
			<Disclosure title={__('Paste cells')} hint={__('Copied from any spreadsheet')}>
				<PasteForm onSource={onSource} />
			</Disclosure>
			<Disclosure title={__('Import a whole database')} hint={__('Exported from another site')}>
				<div className="kb-actions">
					<FileButton
						label={__('Choose a database file')}
						accept=".json,application/json"
						variant="secondary"
						onFile={(file) => onSource({ ...fromFiles([file]), isDatabase: true })}
					/>
				</div>
			</Disclosure>
		</div>
	);
}

async function forgetAddress(slug: string) {
	// Fetched afresh, so that choices saved since this screen opened are kept.
	const recipe = await loadRecipe(transport, slug);
	await saveRecipe(transport, slug, recipe && { ...recipe, url: undefined });
}

function AddressForm({ slug, stored, onSource }: Props & { stored?: string }) {
	const [typed, setTyped] = useState<string>();
	const [forgotten, setForgotten] = useState(false);
	const box = useRef<HTMLInputElement>(null);
	const forgetting = useAction();
	const saved = forgotten ? undefined : stored;
	const { run, busy, error } = useAction();
	const url = typed ?? saved ?? '';
	function submit(event: FormEvent) {
		event.preventDefault();
		void run(() => fromAddress(url.trim()).then(onSource));
	}
	async function forget() {
		await forgetAddress(slug!);
		setForgotten(true);
		setTyped(undefined);
		box.current?.focus();
	}
	return (
		<form className="kb-sources" onSubmit={submit}>
			<TextControl
				className="kb-address"
				ref={box}
				type="url"
				required
				label={__('Address of the sheet')}
				help={__('In Google Sheets, choose File → Share → Publish to web, and copy the link.')}
				value={url}
				onChange={setTyped}
			/>
			{error && <Message status="error" text={error.message} />}
			{forgetting.error && <Message status="error" text={forgetting.error.message} />}
			{busy && <Working label={__('Fetching the sheet…')} />}
			<div className="kb-actions">
				<Button type="submit" isBusy={busy} aria-disabled={busy}>
					{url === saved ? __('Fetch again') : __('Fetch')}
				</Button>
				{saved && (
					<Button
						variant="tertiary"
						isBusy={forgetting.busy}
						onClick={() => forgetting.run(forget)}
					>
						{__('Forget this address')}
					</Button>
				)}
				<span className="kb-done" role="status">
					{forgotten && __('The address is forgotten.')}
				</span>
			</div>
		</form>
	);
}

function PasteForm({ onSource }: Pick<Props, 'onSource'>) {
	const [text, setText] = useState('');
	function submit(event: FormEvent) {
		event.preventDefault();
		onSource(fromPaste(text));
	}
	return (
		<form className="kb-sources" onSubmit={submit}>
			<TextareaControl
				required
				wrap="off"
				rows={6}
				spellCheck={false}
				label={__('Cells, with their header row')}
				value={text}
				onChange={setText}
			/>
			<div className="kb-actions">
				<Button type="submit">{__('Review these cells')}</Button>
			</div>
		</form>
	);
}
