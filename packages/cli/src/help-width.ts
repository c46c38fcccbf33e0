/**
 * Stands in for `string-width` in the bundle. yargs uses that only to lay out our help, which has no wide characters,
 * and loading it builds Unicode tables for 25 ms at every start.
 */
export default function helpWidth(text: string): number {
  return text.length;
}
