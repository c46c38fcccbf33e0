import { OcrlError } from "@ocrl/contracts";

/** The value of a flag that may be left out. */
export function wholeNumber(flag: string, value: number | undefined, least: number): number | undefined {
  if (value === undefined || (Number.isSafeInteger(value) && value >= least)) return value;
  throw new OcrlError(`--${flag} takes a whole number from ${least}.`, "Leave it out for the default.");
}
