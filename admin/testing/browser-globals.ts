import { Blob, File } from 'node:buffer';
import { LIMITS } from '../../core/shared/limits.ts';

// What PHP prints before the screen's script, and what jsdom lacks.
Object.assign(globalThis, {
	kingdomBuilder: {
		limits: LIMITS,
		pluginUrl: '/plugin/',
		adminUrl: '/admin.php?page=cards',
		rolePlayingUrl: '/admin.php?page=role-playing',
		homeUrl: 'https://game.test/',
		reference: { enabled: false },
		spellbook: false,
		registration: { isOpen: false, isNetwork: false, role: 'subscriber', settingsUrl: '/general' },
	},
	Blob,
	File,
	scrollTo() {},
	requestAnimationFrame: (draw) => setTimeout(draw),
	cancelAnimationFrame: (timer) => clearTimeout(timer),
	matchMedia: () => Object.assign(new EventTarget(), { addListener() {}, removeListener() {} }),
	ResizeObserver: class {
		observe() {}
		unobserve() {}
		disconnect() {}
	},
});
Element.prototype.scrollIntoView = () => {};
