/** Drawn, because a screen reader reads out the letter behind an icon from a font. */
export const icon = (
	<svg viewBox="0 0 24 24" width="24" height="24" aria-hidden="true" focusable="false">
		<path
			fillRule="evenodd"
			d="M12 3 5 5.5V12c0 4 3 7.3 7 9 4-1.7 7-5 7-9V5.5L12 3Zm0 1.6 5.5 2V12c0 3.2-2.3 5.9-5.5 7.4V4.6Z"
		/>
	</svg>
);
