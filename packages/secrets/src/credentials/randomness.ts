const MIN_LENGTH = 8;
/** Text that is not plain ASCII, one letter repeated, or what may be a word of any language. */
const NOT_RANDOM = /[^!-~]|\\u[\da-f]{4}|^(.)\1{7}|^[A-Z][a-z]+(?:-[A-Z]?[a-z]+|-[A-Z]+){0,3}$|^[a-z]{1,11}$/;
/** Words, by camel case and separators, and numbers. */
const PIECE = /[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g;
/** For each letter, those that often follow it in English and in the names of programs. */
const FOLLOWERS: Record<string, string> = {
  a: "bcdfgiklmnprstuvwxy",
  b: "aeijlorsuy",
  c: "acehiklorstuy",
  d: "abdegilmorsuy",
  e: "abcdefgilmnpqrstuvwxy",
  f: "aefilortuy",
  g: "aeghilnorsu",
  h: "aeiortuy",
  i: "abcdefgklmnoprstvxz",
  j: "aeosu",
  k: "aeinsuy",
  l: "adeilopstuvy",
  m: "abeimopsuy",
  n: "acdefgiklnopstuvy",
  o: "abcdfgiklmnoprstuvwxy",
  p: "adehiloprstuy",
  q: "lu",
  r: "acdefgiklmnoprstuvy",
  s: "acehiklmopqstuwy",
  t: "acehiloprstuwy",
  u: "abcdefgilmnprst",
  v: "aeio",
  w: "aehinors",
  x: "aceipt",
  y: "elmnopst",
  z: "aeio",
};

/** Whether a machine made the value up: too little of it is words and numbers such as people write. */
export function looksRandom(value: string): boolean {
  if (value.length < MIN_LENGTH || NOT_RANDOM.test(value)) return false;
  const pieces = value.match(PIECE) ?? [];
  const letters = pieces.filter((piece) => !/\d/.test(piece));
  const numbers = pieces.length - letters.length;
  const symbols = value.replace(/[\w./:-]/g, "").length;
  const inWords = letters.reduce((sum, piece) => sum + lettersInWord(piece), 0);
  const strays = letters.join("").length - inWords + numbers + symbols;
  return letters.length > 0 && strays >= 5 && strays > 0.6 * inWords;
}

/** Each unlikely pair spoils both its letters and a neighbour. */
function lettersInWord(piece: string): number {
  if (piece.length < 3) return 0;
  const word = piece.toLowerCase();
  let unlikely = 0;
  for (let at = 1; at < word.length; at++) {
    if (!FOLLOWERS[word.charAt(at - 1)]?.includes(word.charAt(at))) unlikely++;
  }
  return Math.max(word.length - 3 * unlikely, 0);
}
