/** The site's palette. The class `tone-<name>` sets `--tone` to the colour, in its light or dark form. */
export type Tone = 'ink' | 'grey' | 'blue' | 'orange' | 'green' | 'purple' | 'gold' | 'red';
