import { DropZone } from '@wordpress/components';
import { useEffect, useRef } from '@wordpress/element';
import { __ } from '../../core/i18n.ts';
import { FileButton } from '../shared/file-button.tsx';
import { site } from '../shared/site.ts';

export interface UploadZoneProps {
	onFile: (file: File) => void;
	takeFocus?: boolean;
}

export function UploadZone({ onFile, takeFocus }: UploadZoneProps) {
	const zone = useRef<HTMLDivElement>(null);
	useEffect(() => {
		if (takeFocus) zone.current?.querySelector('input')?.focus();
	}, [takeFocus]);
	return (
		<div className="kb-upload-zone" ref={zone}>
			<DropZone label={__('Drop to review')} onFilesDrop={([file]) => file && onFile(file)} />
			<span className="dashicons dashicons-media-spreadsheet" aria-hidden="true" />
			<p>{__('Drop your spreadsheet here, saved as CSV')}</p>
			<FileButton
				label={__('Choose a CSV file')}
				accept=".csv,.tsv,.txt,text/csv"
				variant="primary"
				onFile={onFile}
			/>
			<a href={`${site.pluginUrl}demo/example.csv`} download>
				{__('Download an example CSV')}
			</a>
		</div>
	);
}
