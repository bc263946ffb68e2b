import { Modal } from '@wordpress/components';
import { useRef, useState } from '@wordpress/element';
import type { FormEvent } from 'react';
import type { Catalog } from '../../core/cards/catalog.ts';
import { fold } from '../../core/cards/fold.ts';
import type { Card, Field } from '../../core/cards/types.ts';
import { __ } from '../../core/shared/i18n.ts';
import { asCell } from '../../core/intake/retype.ts';
import type { Summary } from '../../core/publish/index.ts';
import { Button, CheckboxControl } from '../shared/controls.tsx';
import { takeFocus } from '../shared/focus.ts';
import { useAction } from '../shared/hooks.ts';
import { useWarningOnLeaving } from '../shared/leaving.ts';
import { Message } from '../shared/message.tsx';
import { CellControl } from './cell-control.tsx';
import { removeCard, saveCard } from './save.ts';

interface Props {
	catalog: Catalog;
	/** Absent to add one. */
	card?: Card;
	onDone: (summary: Summary, outcome: string, deleted: boolean) => void;
	onClose: () => void;
}

export function CardDialog({ catalog, card, onDone, onClose }: Props) {
	const [cells, setCells] = useState<Record<string, string>>({});
	const [dropImage, setDropImage] = useState(false);
	const [dropBack, setDropBack] = useState(false);
	const [deleting, setDeleting] = useState(false);
	const { run, busy, error } = useAction();
	const { database, settings } = catalog.manifest;
	const name = (cells.name ?? card?.name ?? '').trim();
	const cellOf = (field: Field) => asCell(card?.[field.key] ?? null, field);
	const typedIn = (field: Field) =>
		Object.hasOwn(cells, field.key) ? cells[field.key] : cellOf(field);
	const dirty =
		dropImage || dropBack || settings.fields.some((field) => typedIn(field) !== cellOf(field));
	useWarningOnLeaving(dirty);

	const [asking, setAsking] = useState(false);
	const lastFocused = useRef<HTMLElement>(undefined);
	function ask(on: boolean) {
		if (on && !asking) lastFocused.current = document.activeElement as HTMLElement;
		if (!on) lastFocused.current?.focus();
		setAsking(on);
	}

	function submit(event: FormEvent) {
		event.preventDefault();
		setAsking(false);
		void run(async () => {
			if (card && deleting) {
				onDone(await removeCard(database, card.id), __('“%s” was deleted.', card.name), true);
			} else {
				const summary = await saveCard(catalog.manifest, { card, cells, dropImage, dropBack });
				onDone(summary, __('“%s” is saved and live.', name), false);
			}
		});
	}

	const form = (
		<>
			<div className="kb-card-fields">
				{settings.fields.map((field) => (
					<CellControl
						key={field.key}
						{...{ field, catalog }}
						value={typedIn(field)}
						readOnly={busy}
						help={field.key === 'name' ? nameHelp(name, card, catalog) : undefined}
						onChange={(value) => setCells({ ...cells, [field.key]: value })}
					/>
				))}
			</div>
			{card?._image && (
				<CheckboxControl
					label={__('Stop using its uploaded image')}
					help={__('The file stays in the media library.')}
					checked={dropImage}
					onChange={setDropImage}
				/>
			)}
			{card?._back && (
				<CheckboxControl
					label={__('Stop using its uploaded back')}
					help={__('The file stays in the media library.')}
					checked={dropBack}
					onChange={setDropBack}
				/>
			)}
		</>
	);
	const warning = __(
		'Players can no longer add it, and armies that have it show it as missing. History can bring it back.',
	);
	const title = card ? __('Edit “%s”', catalog.label(card)) : __('Add a card');
	return (
		<Modal
			title={title}
			size="large"
			className="kb-card-dialog"
			focusOnMount="firstContentElement"
			isDismissible={!busy}
			// WordPress would fade the dialog out before it let us ask.
			shouldCloseOnEsc={!busy && !dirty}
			onKeyDown={({ key, nativeEvent }) => {
				if (key === 'Escape' && !nativeEvent.isComposing && dirty && !busy) ask(!asking);
			}}
			shouldCloseOnClickOutside={false}
			onRequestClose={() => (dirty ? ask(true) : onClose())}
		>
			<form className="kb-admin" onSubmit={submit} onChange={() => setAsking(false)}>
				{deleting ? (
					<Message status="warning" title={__('Delete this card?')} text={warning} />
				) : (
					form
				)}
				<div className="kb-card-dialog-foot">
					{error && <Message status="error" text={error.message} />}
					{asking && (
						<Message status="warning" text={__('Discard your changes to this card?')}>
							<Button ref={takeFocus} onClick={() => ask(false)}>
								{__('Keep editing')}
							</Button>
							<Button isDestructive onClick={onClose}>
								{__('Discard changes')}
							</Button>
						</Message>
					)}
					<div className="kb-actions">
						{card && (
							<Button
								className="kb-apart"
								variant="tertiary"
								isDestructive={!deleting}
								aria-disabled={busy}
								onClick={() => !busy && setDeleting(!deleting)}
							>
								{deleting ? __('Keep it') : __('Delete…')}
							</Button>
						)}
						<Button variant="tertiary" disabled={busy} onClick={onClose}>
							{__('Cancel')}
						</Button>
						<Button
							variant="primary"
							type="submit"
							isDestructive={deleting}
							isBusy={busy}
							aria-disabled={busy}
						>
							{deleting ? __('Delete card') : __('Save card')}
						</Button>
					</div>
				</div>
			</form>
		</Modal>
	);
}

function nameHelp(name: string, card: Card | undefined, { cards }: Catalog): string | undefined {
	const folded = fold(name);
	if (!folded || (card && fold(card.name) === folded)) return undefined;
	if (cards.some((other) => fold(other.name) === folded)) {
		return __('Another card has this name. Both are kept, and shown with what tells them apart.');
	}
	return card && __('Saved armies and lists that say “%s” will still find this card.', card.name);
}
