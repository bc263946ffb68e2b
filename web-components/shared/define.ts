/** A page may load the bundle twice, as the block editor does; the first definition stands. */
export function define(tag: keyof HTMLElementTagNameMap, element: CustomElementConstructor): void {
	if (!customElements.get(tag)) customElements.define(tag, element);
}
