import { DropZone } from '@wordpress/components';
import { useEffect, useRef } from '@wordpress/element';
import { isDatabaseFile } from '../../core/revise/database-file.ts';
import { __ } from '../../core/shared/i18n.ts';
import { FileButton } from '../shared/file-button.tsx';
import { site } from '../shared/site.ts';
import { OtherSources } from './other-sources.tsx';
import { fromFiles, type IncomingFile } from './incoming.ts';

export const SPREADSHEETS = '.csv,.tsv,.txt,.xlsx,.xlsm,.json,.jsonl,.ndjson,text/csv';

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
	async function take(files: File[]) {
		const isDatabase = files.length === 1 && (await isDatabaseFile(files[0]).catch(() => false));
		onSource({ ...fromFiles(files), isDatabase });
	}
	return (
		<div className="kb-sources">
			<div className="kb-upload-zone" ref={zone}>
				<DropZone
					label={__('Drop to review')}
					onFilesDrop={(files) => files.length && take(files)}
				/>
				<span className="dashicons dashicons-media-spreadsheet" aria-hidden="true" />
				<p>{__('Drop your spreadsheet here: CSV, TSV, TXT, XLSX or JSON')}</p>
				<span className="kb-muted">
					{__('Several files, such as one for each set, become one game.')}
				</span>
				<FileButton
					label={__('Choose a spreadsheet')}
					accept={SPREADSHEETS}
					variant="primary"
					multiple
					onFile={(_, files) => take(files)}
				/>
				<a href={`${site.pluginUrl}demo/example.csv`} download>
					{__('Download an example CSV')}
				</a>
			</div>
			<OtherSources {...{ slug, onSource }} />
		</div>
	);
}
