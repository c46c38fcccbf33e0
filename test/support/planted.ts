/** Settings under which the word PLANTED in added code is an error that reads "Found it." */
export const PLANTED_CONFIG =
  "model: none\nrules: [{ id: planted, regex: PLANTED, message: Found it., severity: error }]\n";
