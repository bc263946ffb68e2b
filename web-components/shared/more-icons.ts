// The builder's first screen shows none of these, so they stay out of its first bundle.
export const BIN = 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13';
export const PENCIL = 'M4 20l1-5L16 4l4 4L9 19zM13 7l4 4';
export const BRANCH = 'M6 4v10h13M15 10l4 4-4 4';
export const MOVE = 'M8 19V5M4 9l4-4 4 4M16 5v14M12 15l4 4 4-4';
export const HAND = 'M10 4h10v14H10zM10 6L3 8l3 13 9-3';
export const TICK = 'M5 13l4 4L19 7';
export const FILE = 'M6 3h8l4 4v14H6zM12 10v7M9 14l3 3 3-3';
export const PRINTER = 'M7 8V4h10v4M7 17H4V8h16v9h-3M7 13h10v7H7z';
export const CHART = 'M6 20v-7M12 20V5M18 20V10';
export const KEYBOARD = 'M3 6h18v12H3zM7 10h1M11.5 10h1M16 10h1M8 14h8';
export const GLOBE = 'M12 3a9 9 0 100 18 9 9 0 000-18M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18';
export const CLOCK = 'M12 3a9 9 0 100 18 9 9 0 000-18M12 7v5l3 2';
export const LOCK = 'M5 11h14v9H5zM8 11V8a4 4 0 018 0v3';
export const SPARKLE = 'M11 4l2 6 6 2-6 2-2 6-2-6-6-2 6-2zM19 3v4M17 5h4';
export const MOON = 'M20 14A8.5 8.5 0 1110 4a7 7 0 0010 10z';
export const BOOK = 'M5 19V5a2 2 0 012-2h12v14H7a2 2 0 000 4h12M9 7h6';
export const DEVICE = 'M7 3h10v18H7zM12 7v6M9.5 11l2.5 2.5 2.5-2.5M11 18h2';
