import { generateKeyPairSync } from "node:crypto";
import { MASK } from "@ocrl/contracts";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { randomText, token } from "../../../test/support/secrets.ts";
import { findSecrets, maskProse, maskText } from "../src/index.ts";

const GITHUB = token();
const WEAK = ["Tr0ub4", "dor&3"].join("");
const STRONG = randomText(17, "strong");
const PEM = generateKeyPairSync("ec", { namedCurve: "P-384" }).privateKey.export({ type: "pkcs8", format: "pem" });
const base64 = (text) => Buffer.from(text).toString("base64");
const CREDENTIAL = "hardcoded-credential";

describe("finds and masks", () => {
  test.each([
    ["a.ts", `const t = "§";`, GITHUB, "secret"],
    ["a.json", String.raw`"log": "first\n§"`, GITHUB, "secret"],
    ["a.txt", "backup-§.txt", GITHUB, "secret"],
    ["a.py", `client(key="§")`, `AKIA${randomText(16).toUpperCase()}`, "secret"],
    ["a.ini", "aws_secret_access_key = §", randomText(40), "secret"],
    ["README.md", "Use § to pay.", `sk_live_${randomText(24)}`, "secret"],
    ["a.go", `url := "https://maps.test/?k=§"`, `AIza${randomText(35)}`, "secret"],
    ["a.js", `// secretlint-disable-line §`, GITHUB, "secret"],
    ["a.yaml", "  tls.key: §", base64(PEM), "private-key"],
    ["a.env", "SERVICE_ACCOUNT=§", base64(JSON.stringify({ type: "sa", private_key: PEM })), "private-key"],
    ["a.rb", `auth = '§'`, `eyJ${randomText(17)}.eyJ${randomText(40)}.${randomText(43)}`],
    ["a.py", `DB_PASSWORD = "§"`, WEAK],
    ["a.py", `password = "§"`, `@${STRONG}`],
    ["a.py", `password = """§"""`, STRONG],
    ["a.py", `password: str = r'§'`, `${STRONG}\\`],
    ["a.py", `SECRET_KEY = (\n    "§"\n)`, STRONG],
    [".env", "NEXT_PUBLIC_DB_PASSWORD=§", STRONG],
    ["a.py", `secret_access_key = "§"`, STRONG],
    [".env", "AUTH_USERPASSWORD=§", STRONG],
    ["a.rs", `const API_KEY: &str = "§";`, randomText(32)],
    ["a.go", `var jwtSecret = []byte("§")`, WEAK],
    ["a.c", `#define ADMIN_PASSWORD "§"`, WEAK],
    ["A.java", `source.setPassword("§");`, WEAK],
    ["A.java", `DriverManager.getConnection(url, "app", "§");`, WEAK],
    ["A.java", String.raw`String body = "{\"user\":\"app\",\"password\":\"§\"}";`, STRONG],
    ["a.ipynb", String.raw`    "os.environ[\"SERVICE_API_KEY\"] = \"§\"\n",`, STRONG],
    ["a.ipynb", String.raw`    "db_password = '§'\n",`, STRONG],
    ["a.py", `os.environ.get("SMTP_PASSWORD", "§")`, WEAK],
    ["a.js", `const key = process.env.JWT_SECRET || "§";`, WEAK],
    ["a.js", `jwt.sign({ id }, "§")`, "keyboardcat"],
    ["a.js", `headers.Authorization = "Bearer §";`, randomText(40)],
    ["a.js", `// password: §`, "Xk29fLq81zPwR7tm"],
    ["a.php", `$config = ['db_pass' => '§'];`, WEAK],
    ["a.ps1", `$p = ConvertTo-SecureString "§" -AsPlainText`, WEAK],
    ["a.sql", `CREATE USER app IDENTIFIED BY '§';`, WEAK],
    [".env", "DB_PASS=§", WEAK],
    [".env.production", "export API_TOKEN_2=§", STRONG],
    [".netrc", "machine host login app password §", WEAK],
    ["redis.conf", "requirepass §", STRONG],
    ["app.yml", "  password: § # prod", WEAK],
    ["app.yml", "password: |\n  §", STRONG],
    ["app.yml", "url: postgres://app:§@db.internal/app", WEAK],
    ["app.yml", "url: redis://:§@cache:6379/0", `p@${STRONG}`],
    ["compose.yml", `  - "DB_PASSWORD=§"`, WEAK],
    ["compose.yml", "  DB_PASSWORD: ${DB_PASSWORD:-§}", STRONG],
    ["deploy.yaml", `- name: DB_PASSWORD\n  value: "§"`, STRONG],
    ["deploy.yaml", `- name: API_TOKEN\n  value: §`, STRONG],
    ["deploy.yaml", `- value: §\n  name: DB_PASSWORD`, STRONG],
    ["A.cs", `var body = @"{""password"":""§""}";`, STRONG],
    ["Dockerfile", `env DB_PASSWORD "§"`, STRONG],
    ["task.json", `{ "name": "DB_PASSWORD", "value": "§" }`, STRONG],
    ["main.tf", `variable "db_password" {\n  type = string\n  default = "§"\n}`, STRONG],
    ["Dockerfile", "ENV DB_PASSWORD §", STRONG],
    ["Containerfile", "ARG NPM_TOKEN=§", STRONG],
    ["db.go", `const dsn = "app:§@tcp(db1:3306)/shop"`, STRONG],
    ["db.go", `const dsn = "host=db1 user=app password=§ dbname=shop"`, STRONG],
    ["A.java", `String url = "jdbc:mysql://db1/shop?user=app&password=§&ssl=true";`, STRONG],
    ["A.java", `String url = "jdbc:oracle:thin:app/§@db1:1521:shop";`, STRONG],
    ["appsettings.json", `"Main": "Server=db1;User Id=app;Password=§;"`, STRONG],
    ["web.config", `<add name="Main" connectionString="Data Source=db1;Pwd=§;Encrypt=True" />`, STRONG],
    ["web.config", `<add key="SmtpPassword" value="§" />`, STRONG],
    ["web.config", `<add value="§" key="SmtpPassword" />`, STRONG],
    ["pom.xml", "<password>§</password>", WEAK],
    ["site.xml", "<name>db.password</name>\n<value>§</value>", WEAK],
    ["Info.plist", "<key>ApiKey</key>\n<string>§</string>", STRONG],
    ["backup.sh", "mysqldump -h db1 -u app -p§ shop", WEAK.replace("&", "")],
    ["backup.py", `os.system("mysql -u app -p'§' shop")`, STRONG],
    ["deploy.sh", "sshpass -p § ssh host", STRONG],
    ["deploy.sh", "curl -s -u app:§ https://host/", STRONG],
    ["deploy.sh", "tool login --password § host", STRONG],
  ])("%s: %s", (path, template, value, rule = CREDENTIAL) => {
    const textWith = (inner) => `first\n${template.replace("§", () => inner)}\n`;
    expect(findSecrets(textWith(value), path)).toMatchObject([
      { rule, certainty: expect.not.stringMatching("doubtful") },
    ]);
    expect(maskText(textWith(value), path)).toBe(textWith(MASK));
  });
});

test.each([
  ["a.py", `password = "§"`, "changeme"],
  ["a.py", `PASSPHRASE = '§'`, "correct horse battery staple"],
  ["a.py", `if password == "§":`, "swordfish"],
  ["a.py", `token = "§"`, "opensesame"],
  ["a.py", `API_KEY = r"§"`, String.raw`k3y-[^&\s]+`],
  ["a.js", `connect({ user: "app", password: "§" })`, "Sunshine"],
  ["a.js", `const apiKey = "§";`, "my-secret-key"],
  ["a.yml", "POSTGRES_PASSWORD: §", "postgres"],
  ["a.yml", "  passphrase: § # of the key", "four plain words here"],
  ["a.yml", "url: postgres://app:§@localhost/app", "hunter22"],
  ["values.yaml", "tlsSecret: §", "shop-tls-2024"],
  ["values.yaml", "imagePullSecret: §", "k8s-registry-pull"],
  ["a.py", 'curl http://localhost:5000/items -H "x-api-key:§"', "813031b1633fe25e3780cf0325daa45a"],
  [".env", "API_KEY_BILLING_EU=§", STRONG],
  [".env", "MAPS_KEY=§", randomText(32)],
  [".env.example", "STRIPE_SECRET=§", `sk_live_${"x".repeat(24)}`],
  ["part.pem", "§", PEM.split("\n")[2]],
])("masks, but does not report, %s: %s", (path, template, value) => {
  const text = template.replace("§", value);
  expect(findSecrets(text, path)).toMatchObject([{ certainty: "doubtful" }]);
  expect(maskText(text, path)).toBe(template.replace("§", MASK));
});

test.each([
  ["a.py", `API_KEY = "<your-api-key>"`],
  ["a.py", `password = os.environ["DB_PASSWORD"]`],
  ["a.py", `PASSWORD = "DB_PASSWORD_2"`],
  ["a.py", `key = read_secret("B2_SECRET_KEY"); token = read_secret("NTFY_TOKEN")`],
  ["a.py", `connect(host=host, password=db_password2)`],
  ["a.py", `password = f"{prefix}-{suffix}"`],
  ["a.py", `query = "SELECT 1 WHERE password = '" + password + "' AND a = 'b'"`],
  ["a.py", `query = f"SELECT 1 WHERE password='{password}'"`],
  ["a.py", `run("login --password=" + typed + " --host a")`],
  ["a.py", `password = input("Password: ") or ask("Again: ")`],
  ["a.py", 'class ApiKey:\n    """Stored hashed"""'],
  ["a.py", 'TOKEN_URL = "https://host/oauth2/v1"; PASSWORD_RULE = "^[A-Za-z0-9]{8,64}$"'],
  ["a.php", `$query = "SELECT 1 WHERE password = '$password'";`],
  ["a.ts", `const labels = { password: "Password", token: "access_token", forgotPassword: "Help" };`],
  ["a.ts", `fetch(url, { credentials: "same-origin" });`],
  ["a.ts", `const type = hidden ? "password" : "text";`],
  ["a.ts", `if (token === "keyword" || typeof secret === "object") return;`],
  ["a.ts", "const url = `postgres://${user}:${password}@${host}/db`;"],
  ["a.ts", `get("http://host:8080/users/@me")`],
  ["a.vue", `<field v-model="password" :disabled="saving" :api-key="selectedKey" />`],
  ["a.go", `bypass := "route66"`],
  ["a.yml", "password: ${DB_PASSWORD}"],
  ["a.yml", "token: ${{ secrets.GITHUB_TOKEN }}"],
  ["a.yml", "password: !vault |"],
  ["a.yml", 'secret: "%env(APP_SECRET)%"'],
  ["a.yml", "id-token: write"],
  ["a.yml", "private_key: /etc/ssl/key2.pem"],
  ["a.sh", 'PASSWORD=$(cat "$file")'],
  ["a.resx", "Culture=neutral, PublicKeyToken=b77a5c561934e089"],
  ["package.json", `"jsonwebtoken": "^9.0.2", "@inquirer/password": "5.1.1"`],
  ["locales/fr.json", `"password": "Mot de passe", "client_secret": "Klienthemlighet"`],
  ["lang/sq/auth.php", `'password' => 'Fjalkalimi',`],
  ["countries.json", String.raw`"PW": "\u041f\u0430\u043b\u0430\u0443"`],
  ["README.md", "AKIAIOSFODNN7EXAMPLE"],
  ["README.md", "Password: the one that you chose."],
  ["a.ts", `if (pem.startsWith("-----BEGIN PRIVATE KEY-----")) return parse(pem);`],
  ["ca.pem", PEM.replaceAll("PRIVATE KEY", "CERTIFICATE")],
  ["a.yaml", `ca.crt: ${base64(PEM.replaceAll("PRIVATE KEY", "CERTIFICATE"))}`],
])("leaves %s alone: %s", (path, line) => {
  expect(findSecrets(line, path)).toEqual([]);
});

test.each([
  ["a.py", `connect(password="${STRONG}")`, "certain"],
  ["a.py", `DB_PASSWORD = "Summer2024!"`, "certain"],
  ["a.py", `url = "postgres://app:Summer2024@db1/shop"`, "certain"],
  ["a.py", `password = "hunter22"`, "likely"],
  ["a.py", `api_key = "${STRONG}"`, "likely"],
  [".env.example", `DB_PASSWORD=${STRONG}`, "likely"],
])("only a real-looking password is certain: %s: %s", (path, line, certainty) => {
  expect(findSecrets(line, path)).toMatchObject([{ certainty }]);
});

test("a token with a NUL after each letter is found", () => {
  const text = `A=1\n${Buffer.from(`TOKEN=${GITHUB}\r\n`, "utf16le").toString()}`;
  expect(maskText(text, ".env").replaceAll("\0", "")).toBe(`A=1\nTOKEN=${MASK}\r\n`);
});

test("prose loses a bare password, and keeps a commit and an address", () => {
  const kept = "see 9f2c41d07ab3 and https://host/issues/Ab3xK9qZ2 in src/v2/OAuth2.ts";
  expect(maskProse(`${STRONG} is fake, ${kept}`)).toBe(`${MASK} is fake, ${kept}`);
});

test("masking keeps the lines of any text and the syntax of any JSON, and hides a token wherever it stands", () => {
  const pieces = [" ", "\n", "\r\n", '"', "'", "\\", "=", "é", "😀", "password:", "password=", "mysql -p", "abc123x"];
  const text = fc.string({ unit: fc.constantFrom(...pieces) });
  fc.assert(
    fc.property(text, text, (before, after) => {
      const original = `${before} ${GITHUB} ${after}`;
      const masked = maskText(original, "a.env");
      expect(masked).not.toContain(GITHUB);
      expect(masked.split("\n")).toHaveLength(original.split("\n").length);
      expect(JSON.parse(maskText(JSON.stringify({ code: original, id: 1 }), "a.jsonl")).id).toBe(1);
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test.each(["password:", "password=", 'password="', "\\", "+", "://a:b", "mysql -u ", "a\0"])(
  "a long run of %j ends",
  (unit) => {
    const text = `-----BEGIN PRIVATE KEY-----\n${unit.repeat(400_000 / unit.length)}\0\n-----END PRIVATE KEY-----\n${GITHUB}`;
    for (const path of ["a.env", "a.js"]) expect(maskText(text, path).endsWith(`\n${MASK}`)).toBe(true);
  },
);
