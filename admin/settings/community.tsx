import { hasFeature } from '../../core/cards/features.ts';
import type { Summary } from '../../core/publish/index.ts';
import { communityGroup } from '../../core/settings/features.ts';
import { __ } from '../../core/shared/i18n.ts';
import { Button } from '../shared/controls.tsx';
import { Message } from '../shared/message.tsx';
import { Section } from '../shared/section.tsx';
import { site } from '../shared/site.ts';
import type { Draft } from '../shared/use-draft.ts';
import { Switch } from './features.tsx';
import { Publishing } from './publishing.tsx';
import './community.css';

export function Community({ draft, summary }: { draft: Draft; summary: Summary }) {
	const { title, switches } = communityGroup();
	const isPublishing = hasFeature(draft.settings, 'publishing');
	const needsLogin = isPublishing || hasFeature(draft.settings, 'accounts');
	return (
		<Section
			title={title}
			description={__(
				'These add pages to your site, and let players store things on it. Each is off until you choose it. Building never needs an account.',
			)}
		>
			<div className="kb-switches">
				{switches.map((one) => (
					<Switch key={one.feature} {...one} draft={draft} />
				))}
			</div>
			{needsLogin && !site.registration.isOpen && <ClosedRegistration />}
			{isPublishing && <Publishing summary={summary} />}
		</Section>
	);
}

function ClosedRegistration() {
	const { isNetwork, settingsUrl } = site.registration;
	return (
		<Message
			status="warning"
			title={__('Visitors cannot register.')}
			text={
				isNetwork
					? __(
							'Only people who have an account can log in. The network’s administrator can change that with “Allow new registrations” in the network’s settings.',
						)
					: __(
							'Only people who have an account can log in. To let players make their own, tick “Anyone can register” under Settings → General.',
						)
			}
		>
			{settingsUrl && <Button href={settingsUrl}>{__('Open those settings')}</Button>}
		</Message>
	);
}
