import { __ } from '../../core/shared/i18n.ts';
import { UploadZone, type UploadZoneProps } from './upload-zone.tsx';

/** Where a new database starts. */
export function Welcome({ upload, isFirst }: { upload: UploadZoneProps; isFirst: boolean }) {
	const steps = [
		[__('Upload your cards'), __('One row a card, with the columns in any order.')],
		[__('Check and publish'), __('You see what was read before anything goes live.')],
		[__('Create a page'), __('One click puts the builder on your site.')],
	];
	return (
		<section className="kb-section kb-welcome">
			<header>
				<h2>
					{isFirst
						? __('Turn your card spreadsheet into an army builder')
						: __('Start a new database from a spreadsheet')}
				</h2>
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
