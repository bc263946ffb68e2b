import type { ChangeEvent } from 'react';

interface Props {
	label: string;
	accept: string;
	variant: 'primary' | 'secondary';
	onFile: (file: File) => void;
}

/** A real file input that looks like a button. */
export function FileButton({ label, accept, variant, onFile }: Props) {
	function choose({ target }: ChangeEvent<HTMLInputElement>) {
		const file = target.files?.[0];
		// Otherwise choosing the same file again, once corrected, would not count as a change.
		target.value = '';
		if (file) onFile(file);
	}
	return (
		<label className={`kb-file-button components-button is-next-40px-default-size is-${variant}`}>
			{label}
			<input type="file" accept={accept} onChange={choose} />
		</label>
	);
}
