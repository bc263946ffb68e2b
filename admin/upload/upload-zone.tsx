import { DropZone } from '@wordpress/components';
import { useEffect, useRef } from '@wordpress/element';
import { isDatabaseFile } from '../../core/revise/database-file.ts';
import { __ } from '../../core/shared/i18n.ts';
import { FileButton } from '../shared/file-button.tsx';
import { site } from '../shared/site.ts';
import { OtherSources } from './other-sources.tsx';
import { fromFile, type IncomingFile } from './incoming.ts';

export const SPREADSHEETS = '.csv,.tsv,.txt,.xlsx,text/csv';

export interface UploadZoneProps {
	/** The database that is being updated, if any. */
	slug?: string;
	onSource: (source: IncomingFile) => void;
	takeFocus?: boolean;
}

export function UploadZone({ slug, onSource, takeFocus }: UploadZoneProps) {
	const zone = useRef<HTMLDivElement>(null);
	useEffect(() => {
		if (takeFocus) zone.current?.querySelector('input')?.focus();
	}, [takeFocus]);
	// The review says so if the file cannot be opened.
	const onFile = async (file: File) =>
		onSource({ ...fromFile(file), isDatabase: await isDatabaseFile(file).catch(() => false) });
	return (
		<div className="kb-sources">
			<div className="kb-upload-zone" ref={zone}>
				<DropZone label={__('Drop to review')} onFilesDrop={([file]) => file && onFile(file)} />
				<span className="dashicons dashicons-media-spreadsheet" aria-hidden="true" />
				<p>{__('Drop your spreadsheet here: CSV, TSV, TXT or XLSX')}</p>
				<FileButton
					label={__('Choose a spreadsheet')}
					accept={SPREADSHEETS}
					variant="primary"
					onFile={onFile}
				/>
				<a href={`${site.pluginUrl}demo/example.csv`} download>
					{__('Download an example CSV')}
				</a>
			</div>
			<OtherSources {...{ slug, onSource }} />
		</div>
	);
}
