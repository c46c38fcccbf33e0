import { createHash } from "node:crypto";
import { REPORT_FLAGS } from "../../packages/cli/src/flags/report.ts";

/** Seeded text, assembled here so that no scanner finds a key in the tests. */
export function randomText(length, seed = "", alphabet = LETTERS + DIGITS) {
  const bytes = createHash("shake256", { outputLength: 2 * length })
    .update(String(seed))
    .digest();
  return Array.from({ length }, (_, at) => alphabet[bytes.readUInt16BE(2 * at) % alphabet.length]).join("");
}

export const DIGITS = "0123456789";
export const LOWER = "abcdefghijklmnopqrstuvwxyz";
export const LETTERS = LOWER + LOWER.toUpperCase();

/** A made-up GitHub token. */
export const token = (seed = "") => `ghp_${randomText(36, seed)}`;

export const utf16 = (text, order = "le") => {
  const bytes = Buffer.from(`\ufeff${text}`, "utf16le");
  return order === "le" ? bytes : bytes.swap16();
};

export const REVIEW = "ocrl review --model none";

export const FORMATS = REPORT_FLAGS.format.choices;

/** What each format writes of a review, on either stream. */
export async function inEveryFormat(box, review, flags = "") {
  box.write({ "../review.json": JSON.stringify(review) });
  const run = async (format) => [format, await box.sh(`ocrl report ../review.json --format ${format} ${flags}`)];
  return Promise.all(FORMATS.map(run));
}
