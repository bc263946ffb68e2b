import { Button, SelectControl } from '@wordpress/components';
import { __, _n, locale } from '../../core/i18n.ts';
import type { Summary } from '../../core/publish/index.ts';
import { INPUT } from '../shared/controls.ts';
import { Section } from '../shared/section.tsx';
import { site } from '../shared/site.ts';
import { UploadZone, type UploadZoneProps } from '../upload/upload-zone.tsx';
import { SettingsForm } from './settings-form.tsx';

interface Props {
	live: Summary;
	/** Every database but the demo. */
	own: Summary[];
	upload: UploadZoneProps;
	refresh: () => Promise<void>;
	onSwitch: (slug: string) => void;
}

/** Everything about one of the owner's databases. */
export function DatabaseView({ live, own, upload, refresh, onSwitch }: Props) {
	const { database, settings, count, isDefault } = live;
	const style = { dateStyle: 'medium', timeStyle: 'short' } as const;
	const published = new Date(live.published).toLocaleString(locale(), style);
	return (
		<>
			{own.length > 1 && (
				<SelectControl
					{...INPUT}
					label={__('Database')}
					value={database}
					options={own.map((other) => ({ value: other.database, label: other.settings.title }))}
					onChange={onSwitch}
				/>
			)}
			<Section
				title={settings.title}
				description={_n(
					'%1$s card, published %2$s',
					'%1$s cards, published %2$s',
					count,
					published,
				)}
			>
				<UploadZone {...upload} />
				<p className="kb-muted">
					{__('A new file replaces the cards. Your settings and players’ saved armies are kept.')}
				</p>
			</Section>
			<Section
				title={__('Show it on your site')}
				description={__(
					'Add the Kingdom Builder block to any page. In a classic editor or a page builder, paste the shortcode.',
				)}
			>
				<div className="kb-actions">
					<code>
						{isDefault ? '[kingdom_builder]' : `[kingdom_builder database="${database}"]`}
					</code>
					<Button variant="link" href={site.newPageUrl}>
						{__('Open the page editor')}
					</Button>
				</div>
			</Section>
			<SettingsForm key={database} live={live} refresh={refresh} />
		</>
	);
}
