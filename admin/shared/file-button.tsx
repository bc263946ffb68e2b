import type { ChangeEvent, InputHTMLAttributes } from 'react';

interface Props extends InputHTMLAttributes<HTMLInputElement> {
	label: string;
	variant: 'primary' | 'secondary';
	onFile: (first: File, all: File[]) => void;
}

/** A real file input that looks like a button. */
export function FileButton({ label, variant, onFile, ...input }: Props) {
	function choose({ target }: ChangeEvent<HTMLInputElement>) {
		const files = [...(target.files ?? [])];
		// Otherwise choosing the same file again, once corrected, would not count as a change.
		target.value = '';
		if (files.length) onFile(files[0], files);
	}
	return (
		<label className={`kb-file-button components-button is-next-40px-default-size is-${variant}`}>
			{label}
			<input type="file" {...input} onChange={choose} />
		</label>
	);
}
