import { __ } from '../core/i18n.ts';
import { UploadZone, type UploadZoneProps } from './upload/upload-zone.tsx';

/** What a site with no cards of its own shows. */
export function Welcome({ upload }: { upload: UploadZoneProps }) {
	const steps = [
		[__('Upload your cards'), __('One row a card, with the columns in any order.')],
		[__('Check and publish'), __('You see what was read before anything goes live.')],
		[__('Add the block'), __('Put the Kingdom Builder block on any page.')],
	];
	return (
		<section className="kb-section kb-welcome">
			<header>
				<h2>{__('Turn your card spreadsheet into an army builder')}</h2>
				<p className="kb-muted">
					{__('Players search your cards and build an army against a budget, right on your site.')}
				</p>
			</header>
			<UploadZone {...upload} />
			<ol className="kb-steps">
				{steps.map(([title, text]) => (
					<li key={title}>
						<strong>{title}</strong>
						<span className="kb-muted">{text}</span>
					</li>
				))}
			</ol>
		</section>
	);
}
