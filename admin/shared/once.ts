/** For a button that turns into its opposite, which the second click would press. */
export const oncePerDoubleClick = (act: () => unknown) => (event: { detail: number }) => {
	if (event.detail < 2) act();
};
