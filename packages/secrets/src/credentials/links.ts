const TYPE = String.raw`(?:\[\d{0,4}\]|[ \t]{0,8}:[ \t]{0,8}&?[\w'\[\] .|?<>]{1,24}?| string)`;
const CLOSE = String.raw`(?:\\{0,7}["']|&quot;)?`;
/** The name gets nothing in `shown ? "password" : "text"`, `Kind::Token => "t"`, `class Token:` or Vue's `:api-key="key"`. */
const NO_BINDING = /(?<!\?\s{0,8}["']|::|\s[:@[]|class )$/;

/** What may stand between a name and its value. */
interface Link {
  pattern: RegExp;
  /** What must come before the name, for a plain word to be taken for a credential. */
  sureAfter?: RegExp;
  /** What the name must be, for the same. */
  sureName?: RegExp;
  /** The link means nothing unless this comes before the name. */
  onlyAfter?: RegExp;
  /** The value needs no quotes, in a file that allows that. */
  isBare?: boolean;
}

const link = (source: string, facts: Omit<Link, "pattern"> = {}): Link => ({
  pattern: new RegExp(source, "diy"),
  ...facts,
});

/** Most take the literal that follows; one with a group named `value` brings its own. */
export const LINKS: Link[] = [
  link(String.raw`:(?![\d:?+])[-=]?(?<value>[^\s{}"']{3,512})\}`, { onlyAfter: /\$\{$/ }),
  // JSON in a string whose quotes are doubled, as C# and CSV write it.
  link(String.raw`""[ \t]{0,8}:[ \t]{0,8}""(?<value>[^"\n]{3,512})""`),
  link(String.raw`${TYPE}[ \t]{0,40}=\s{0,40}`, { sureAfter: NO_BINDING }),
  link(String.raw`${CLOSE}\]?[ \t]{0,40}(?::=|=>|[!=]==?|[?|]{0,2}=|<-|:)\s{0,40}`, { sureAfter: NO_BINDING }),
  link(String.raw`[ \t]{0,40}(?:[?:]?=|:)[ \t]{0,40}`, { sureAfter: NO_BINDING, isBare: true }),
  link(String.raw`:[ \t]{1,8}[|>][-+]?\r?\n[ \t]{1,40}(?<value>\S{3,4096})(?=\r?\n|$)`),
  link(String.raw`\.equals\(`),
  link(String.raw`\(`, { sureName: /(?:^|\.)(?:set|with)\w{0,40}$/i }),
  link(String.raw`(?<!\d)${CLOSE}\s{0,8},\s{0,20}(?:default\s?=\s?)?(?=.{1,600}?\s{0,20}\))`, {
    sureAfter: /(?:env|get|define|put|set|default|property|fetch)\w{0,12}\(\s{0,8}\\?["']$/i,
  }),
  link(String.raw`${CLOSE}[\])]?\s{0,20}(?:\|\||\?\?|\?:|or|\.unwrap_or\(|\.unwrap_or_else\(\|_\||\.orElse\()\s{0,20}`),
  link(String.raw`[ \t]{1,40}`, {
    onlyAfter: /(?:#define|^\s*(?:ENV|env|ARG|setx?|setenv))\s{1,8}$|\s--$|^\s*(?=$)/,
    sureAfter: /(?:#define|ENV|ARG|setx?|setenv)\s{1,8}$/,
    isBare: true,
  }),
  link(String.raw`(?: [^<>\n]{0,80})?>(?:<!\[CDATA\[)?(?<value>[^\n<]{3,4096}?)(?:\]\]>)?</`, { onlyAfter: /<$/ }),
  // A list of names and values, as in Kubernetes, ECS, Terraform, .NET, Spring, Hadoop and property lists.
  link(String.raw`${CLOSE},?\s{0,80}${CLOSE}value${CLOSE}[ \t]{0,8}[=:][ \t]{0,8}`, {
    onlyAfter: /(?:name|key)\\?["']?\s{0,8}[=:]\s{0,8}\\?["']?$/i,
    isBare: true,
  }),
  link(String.raw`"\s{0,8}\{[^{}]{0,300}?\bdefault\s{0,40}=\s{0,8}`, { onlyAfter: /variable\s{1,8}"$/ }),
  link(
    String.raw`(?:["']>|</(?:name|key)>)(?:\s{0,80}<(?:value|string)>)?(?<value>[^\n<]{3,4096})</(?!label|a>|button|span)`,
    {
      onlyAfter: /(?:name|key)(?:=["']|>)$/i,
    },
  ),
];
