/** Reads one of the encoded JSON parts that PHP prints inside an element. */
export async function readPart<T>(host: Element, name: string): Promise<T | undefined> {
	const script = host.querySelector<HTMLScriptElement>(`script[data-part="${name}"]`);
	if (!script) return undefined;
	const binary = atob(script.text);
	const bytes = new Uint8Array(binary.length);
	for (let place = 0; place < bytes.length; place++) bytes[place] = binary.charCodeAt(place);
	if (script.dataset.encoding === 'base64') return JSON.parse(new TextDecoder().decode(bytes)) as T;
	// Not through a Blob or a Response, each step of which waits for a task of its own.
	const { readable, writable } = new DecompressionStream('gzip');
	const [reader, writer, decoder] = [readable.getReader(), writable.getWriter(), new TextDecoder()];
	// The reader reports damage.
	void Promise.allSettled([writer.write(bytes), writer.close()]);
	let json = '';
	for (let piece; (piece = (await reader.read()).value);) {
		json += decoder.decode(piece, { stream: true });
	}
	return JSON.parse(json) as T;
}
