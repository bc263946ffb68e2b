import type { TabProps } from '../shared/tab.ts';
import { WithCards } from '../shared/with-cards.tsx';
import { AddressForm } from './address-form.tsx';
import { FolderUpload } from './folder-upload.tsx';
import { MissingReport } from './missing-report.tsx';
import { OutdatedReport } from './outdated-report.tsx';
import './images.css';

export function ImagesTab(props: TabProps) {
	return (
		<WithCards summary={props.summary}>
			{(catalog) => (
				<div className="kb-images">
					<div className="kb-stack">
						<FolderUpload {...props} catalog={catalog} />
						<OutdatedReport {...props} catalog={catalog} />
						<MissingReport catalog={catalog} />
					</div>
					<AddressForm {...props} catalog={catalog} />
				</div>
			)}
		</WithCards>
	);
}
