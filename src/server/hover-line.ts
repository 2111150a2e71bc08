/** A line of a hover. Both parts are plain text. */
export type Line = readonly [lead: string, rest: string];
