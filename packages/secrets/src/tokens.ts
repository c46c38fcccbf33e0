import { rules } from "@secretlint/secretlint-rule-preset-recommend";
import { type Secret, valueIn } from "./secret.ts";

type Scanner = (typeof rules)[number];

/** Formats that secretlint lacks. */
const FORMATS: Record<string, RegExp> = {
  Stripe: /(?:[sr]k_(?:live|test|prod)|whsec)_[A-Za-z0-9]{20,247}/,
  Google: /AIza[\w-]{35}|GOCSPX-[\w-]{28}|ya29\.[\w-]{40,2048}/,
  GitHub: /gh[pousr]_[A-Za-z0-9]{30,251}/,
  Anthropic: /sk-ant-[a-z]{3,8}\d\d-[\w-]{32,256}/,
  OpenAI: /sk-(?:proj-[\w-]{32,256}|[A-Za-z0-9]{32,64})/,
  SendGrid: /SG\.[\w-]{20,24}\.[\w-]{39,50}/,
  Twilio: /SK[0-9a-f]{32}/,
  Mailchimp: /[0-9a-f]{32}-us\d{1,2}/,
  PyPI: /pypi-AgE[\w-]{50,1000}/,
  RubyGems: /rubygems_[0-9a-f]{48}/,
  DigitalOcean: /do[por]_v1_[0-9a-f]{64}/,
  Square: /sq0(?:atp|csp)-[\w-]{22,43}/,
  Telegram: /\d{8,10}:AA[\w-]{33}/,
  Alibaba: /LTAI[A-Za-z0-9]{12,20}/,
  Tencent: /AKID[A-Za-z0-9]{32}/,
  Azure: /(?<=(?:Account|SharedAccess)Key=)[A-Za-z0-9+/]{40,86}={0,2}/,
  Discord: /(?<=discord(?:app)?\.com\/api\/webhooks\/\d{17,20}\/)[\w-]{60,80}/,
  JWT: /eyJ[\w-]{10,1000}\.eyJ[\w-]{10,8000}\.[\w-]{20,1000}/,
};
/** These prefixes are no chance part of a longer word, so they count after `-` or `_` too, as in a file's name. */
const DISTINCT = "gh[pousr]_|[sr]k_live_|sk-(?:ant|proj)-|AIzaSy";
const ANY_FORMAT = new RegExp(
  `(?<![A-Za-z0-9])(?:(?<![_-])|(?=${DISTINCT}))(?<value>${Object.entries(FORMATS)
    .map(([name, { source }]) => `(?<${name}>${source})`)
    .join("|")})(?![A-Za-z0-9])`,
  "dg",
);

/**
 * filter-comments lets the reviewed text switch scanning off, and gcp reads the disk. The other three mask too much or
 * miss a key that a hunk cuts short, so the neighbouring files do their work.
 */
const UNUSED_SCANNERS = /-(?:filter-comments|gcp|privatekey|basicauth|database-connection-string)$/;
const PLACEHOLDER = /example|x{8}|your|placeholder|redacted|\*{3}|[<{$]/i;

const SCANNERS = rules.filter(({ meta }) => !UNUSED_SCANNERS.test(meta.id));

/** The tokens whose shape names their issuer. */
export function findTokens(text: string, path: string): Secret[] {
  // A token may follow an escape, such as `\n` in JSON or `%3D` in a URL, which a scanner would take for part of it.
  const plain = text.replace(/\\[nrt]|%(?:20|22|3[AD])/g, (escaped) => " ".repeat(escaped.length));
  return [...SCANNERS.flatMap((scanner) => scan(scanner, plain, path)), ...findOtherFormats(plain)];
}

/** Calls the scanner itself: secretlint's runner keeps a profile whose cost grows with the square of the file count. */
function scan(scanner: Scanner, content: string, filePath: string): Secret[] {
  const found: Secret[] = [];
  const label = scanner.meta.id.replace("@secretlint/secretlint-rule-", "");
  const context = {
    createTranslator: () => (messageId: string, data: Record<string, string>) => ({ messageId, data }),
    report({ message, range }: { message: { messageId: string; data: Record<string, string> }; range: number[] }) {
      // The range is wrong for some scanners; the message's longest datum is always the value.
      const [value = ""] = Object.values(message.data).sort((a, b) => b.length - a.length);
      const start = content.indexOf(value, range[0]);
      if (message.messageId === "AWSAccountID" || start < 0 || PLACEHOLDER.test(value)) return;
      found.push({ rule: "secret", label, certainty: "certain", start, end: start + value.length });
    },
  };
  scanner.create(context as never, { enableIDScanRule: true }).file?.({ content, filePath } as never);
  return found;
}

function findOtherFormats(text: string): Secret[] {
  return [...text.matchAll(ANY_FORMAT)].flatMap((match): Secret[] => {
    const label = Object.keys(FORMATS).find((name) => match.groups?.[name]) ?? "";
    if (PLACEHOLDER.test(match[0])) return [];
    // Most JWTs in a repository are expired or are samples.
    return label === "JWT"
      ? [{ rule: "hardcoded-credential", label, certainty: "likely", ...valueIn(match) }]
      : [{ rule: "secret", label, certainty: "certain", ...valueIn(match) }];
  });
}
