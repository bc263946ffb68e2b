import { Spinner } from '@wordpress/components';
import { useState } from '@wordpress/element';
import { hasFeature } from '../../core/cards/features.ts';
import type { Summary } from '../../core/publish/index.ts';
import { __ } from '../../core/shared/i18n.ts';
import { CheckboxControl } from '../shared/controls.tsx';
import { useAction, useOutcome } from '../shared/hooks.ts';
import { LoadFailure } from '../shared/load-failure.tsx';
import { Message } from '../shared/message.tsx';
import { site } from '../shared/site.ts';
import { transport } from '../shared/transport.ts';
import { GalleryPage } from './gallery-page.tsx';

interface Policy {
	roles: { key: string; name: string; canPublish: boolean }[];
	needsApproval: boolean;
}

const loadPolicy = () => transport('GET', '/publishing') as Promise<Policy>;

export function Publishing({ summary }: { summary: Summary }) {
	const { value, failure, retry } = useOutcome(loadPolicy);
	return (
		<>
			<LoadFailure
				title={__('The choices for publishing could not be loaded.')}
				error={failure}
				onRetry={retry}
			/>
			<div className="kb-publishing">
				{value ? <Choices stored={value} /> : !failure && <Spinner />}
				<div>
					<h3>{__('Gallery')}</h3>
					{hasFeature(summary.settings, 'publishing') ? (
						<GalleryPage summary={summary} />
					) : (
						<p className="kb-muted">
							{__('Save your changes, and you can make a gallery page here.')}
						</p>
					)}
				</div>
			</div>
		</>
	);
}

/** They belong to the site, not to the draft of one database, so each is saved as it is made. */
function Choices({ stored }: { stored: Policy }) {
	const [saved, setSaved] = useState<Policy>();
	const [sent, setSent] = useState<Policy>();
	const { run, busy, error } = useAction();
	const policy = (busy && sent) || saved || stored;
	const { roles, needsApproval } = policy;
	const change = (changes: Partial<Policy>) =>
		run(async () => {
			const next = { ...policy, ...changes };
			const keys = next.roles.filter(({ canPublish }) => canPublish).map(({ key }) => key);
			setSent(next);
			setSaved((await transport('PUT', '/publishing', { ...next, roles: keys })) as Policy);
		});
	const newcomer = roles.find(({ key }) => key === site.registration.role);
	return (
		<>
			<div role="group" aria-label={__('Who may publish')}>
				<h3>{__('Who may publish')}</h3>
				<div className="kb-roles">
					{roles.map((role, place) => (
						<CheckboxControl
							key={role.key}
							label={role.name}
							checked={role.canPublish}
							aria-disabled={busy}
							onChange={(canPublish) =>
								change({ roles: roles.with(place, { ...role, canPublish }) })
							}
						/>
					))}
				</div>
				{newcomer && !newcomer.canPublish && (
					<p className="kb-switches-caution">
						{__('New players get the role “%s”, which may not publish.', newcomer.name)}
					</p>
				)}
				<p className="kb-muted">
					{__(
						'Who may publish and whether armies wait apply to every game on the site. Both are saved at once.',
					)}
				</p>
			</div>
			<div>
				<h3>{__('Approval')}</h3>
				<CheckboxControl
					label={__('Armies wait for approval')}
					help={
						needsApproval
							? __('An army that its author updates waits for approval again.')
							: __('Armies go public as soon as players publish them.')
					}
					checked={needsApproval}
					aria-disabled={busy}
					onChange={(checked) => change({ needsApproval: checked })}
				/>
				<a href="edit.php?post_type=kingdom_builder_army&post_status=pending">
					{__('See the armies that wait')}
				</a>
				<p className="kb-status kb-done" role="status">
					{saved && !busy && !error && __('Saved.')}
				</p>
				{error && <Message status="error" title={__('That was not saved.')} text={error.message} />}
			</div>
		</>
	);
}
