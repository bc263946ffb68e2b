import * as wordpress from '@wordpress/components';
import { forwardRef } from '@wordpress/element';
import type { ComponentType } from 'react';

/** WordPress 6.7 to 7.0 warn about a control without these; later versions ignore them. */
const NO_MARGIN = { __nextHasNoMarginBottom: true };
const TALL = { __next40pxDefaultSize: true };

function withDefaults<Control>(control: Control, defaults: object): Control {
	const Inner = control as ComponentType<{ ref: unknown }>;
	return forwardRef((props, ref) => <Inner {...defaults} {...props} ref={ref} />) as Control;
}

export const Button = withDefaults(wordpress.Button, { ...TALL, variant: 'secondary' });
export const CheckboxControl = withDefaults(wordpress.CheckboxControl, NO_MARGIN);
export const SearchControl = withDefaults(wordpress.SearchControl, NO_MARGIN);
export const SelectControl = withDefaults(wordpress.SelectControl, { ...NO_MARGIN, ...TALL });
export const TextareaControl = withDefaults(wordpress.TextareaControl, NO_MARGIN);
export const TextControl = withDefaults(wordpress.TextControl, { ...NO_MARGIN, ...TALL });
export const ToggleControl = withDefaults(wordpress.ToggleControl, NO_MARGIN);
