/** Settings under which the word PLANTED in a Python file is an error that reads "Found it." */
export const PLANTED_CONFIG = `model: none
rules: [{ id: planted, paths: ["*.py"], regex: PLANTED, message: Found it., severity: error }]
`;
