import type { FormEvent, ReactNode } from 'react';
import { __ } from '../../core/shared/i18n.ts';
import { Button } from './controls.tsx';
import { Message } from './message.tsx';
import type { Losses } from './use-cards.ts';
import type { Draft } from './use-draft.ts';
import './draft-form.css';

interface Props {
	draft: Draft;
	losses?: Losses;
	children: ReactNode;
}

/** A tab's controls, above the bar that saves or discards what they changed. */
export function DraftForm({ draft, losses, children }: Props) {
	const { dirty, busy, error, problems } = draft;
	const ready = dirty && !busy && !losses?.pending;

	function submit(event: FormEvent<HTMLFormElement>) {
		event.preventDefault();
		if (!ready) return;
		if (!problems.length) void draft.save();
		else
			event.currentTarget.querySelector<HTMLElement>('[aria-invalid="true"], .kb-fault')?.focus();
	}

	return (
		<form className="kb-stack kb-draft" noValidate onSubmit={submit}>
			{children}
			<div className={dirty ? 'kb-save-bar is-dirty' : 'kb-save-bar'}>
				<div className="kb-status" aria-live="polite">
					{Boolean(losses?.lines.length) && (
						<div className="kb-losses" role="group" aria-label={__('When you save')} tabIndex={0}>
							<strong>{__('When you save')}</strong>
							<Lines lines={losses!.lines} />
							<p>{__('You can roll this back from History.')}</p>
						</div>
					)}
				</div>
				{error && dirty && (
					<Message status="error" title={__('Your changes are not saved.')} text={error.message} />
				)}
				<div className="kb-actions">
					<p role="status">
						<Status draft={draft} losses={losses} />
					</p>
					<Button
						variant="tertiary"
						aria-disabled={!dirty || busy}
						onClick={() => busy || draft.discard()}
					>
						{__('Discard')}
					</Button>
					<Button variant="primary" type="submit" isBusy={busy} aria-disabled={!ready}>
						{__('Save changes')}
					</Button>
				</div>
			</div>
		</form>
	);
}

function Status({ draft, losses }: Omit<Props, 'children'>) {
	const { busy, progress, dirty, saved, problems } = draft;
	if (busy) {
		return (
			<>
				{__('Saving…')}
				{progress && (
					<progress aria-label={__('Saving…')} value={progress.done} max={progress.total} />
				)}
			</>
		);
	}
	if (!dirty) return saved ? <span className="kb-done">{__('Changes saved.')}</span> : null;
	if (problems.length) {
		const [{ where, message }] = problems;
		return <span className="kb-invalid">{__('%1$s: %2$s', where, message)}</span>;
	}
	return <>{losses?.pending ? __('Checking the cards…') : __('You have unsaved changes.')}</>;
}

export function Lines({ lines }: { lines: string[] }) {
	return (
		<ul className="kb-lines">
			{lines.map((line, place) => (
				<li key={place}>{line}</li>
			))}
		</ul>
	);
}
