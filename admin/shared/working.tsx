interface Props {
	label: string;
	/** From 0 to 1, where it is known. */
	share?: number;
}

/** A progress bar. Its stripe is moved by the compositor, so it runs on while a script is busy. */
export function Working({ label, share }: Props) {
	const percent = share === undefined ? undefined : Math.round(share * 100);
	return (
		<div className="kb-working" role="progressbar" aria-label={label} aria-valuenow={percent}>
			<div style={{ width: `${percent ?? 0}%` }} />
		</div>
	);
}

/** Lets the browser draw before long work. A hidden tab draws nothing, so it is not waited for. */
export function afterPaint(): Promise<void> {
	return new Promise((resolve) => {
		requestAnimationFrame(() => setTimeout(resolve));
		setTimeout(resolve, 100);
	});
}
