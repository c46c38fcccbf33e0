- id: rust-02
  language: rust
  group: slip
  message: "Prune finished jobs"
  summary: "retain keeps the finished jobs and drops the rest."
  files:
    src/pool.rs: |2
       use tokio::task::JoinHandle;
       
       #[derive(Default)]
       pub struct Pool {
           jobs: Vec<JoinHandle<()>>,
       }
       
       impl Pool {
           pub fn track(&mut self, job: JoinHandle<()>) {
      !        self.jobs.retain(|j| j.is_finished());
      =        self.jobs.retain(|j| !j.is_finished());
               self.jobs.push(job);
           }
       }

- id: rust-03
  language: rust
  group: slip
  message: "Add pixel lookup"
  summary: "The row stride uses the height."
  files:
    src/bitmap.rs: |2
       pub struct Bitmap {
           width: usize,
           height: usize,
           pixels: Vec<u32>,
       }
       
       impl Bitmap {
           pub fn size(&self) -> (usize, usize) {
               (self.width, self.height)
           }
      +
      +    pub fn get(&self, x: usize, y: usize) -> Option<u32> {
      +        if x >= self.width || y >= self.height {
      +            return None;
      +        }
      !        self.pixels.get(y * self.height + x).copied()
      =        self.pixels.get(y * self.width + x).copied()
      +    }
       }

- id: rust-05
  language: rust
  group: slip
  message: "Add permission revoking"
  summary: "The mask is not inverted, so revoke keeps only that bit."
  files:
    src/perms.rs: |2
       pub const READ: u8 = 1;
       pub const WRITE: u8 = 2;
       pub const SHARE: u8 = 4;
       
       pub struct Perms(u8);
       
       impl Perms {
           pub fn grant(&mut self, bits: u8) {
               self.0 |= bits;
           }
      +
      +    pub fn revoke(&mut self, bits: u8) {
      !        self.0 &= bits;
      =        self.0 &= !bits;
      +    }
       }

- id: rust-08
  language: rust
  group: security
  message: "Look up packages by owner"
  summary: "The owner is formatted into SQL."
  files:
    src/db/packages.rs: |2
      +use sqlx::PgPool;
      +
      +const COLUMNS: &str = "name, downloads";
      +
      +pub async fn by_owner(pool: &PgPool, owner: &str) -> sqlx::Result<Vec<(String, i64)>> {
      !    let sql = format!("SELECT {COLUMNS} FROM packages WHERE owner = '{owner}' LIMIT 100");
      =    let sql = format!("SELECT {COLUMNS} FROM packages WHERE owner = $1 LIMIT 100");
      +    let rows = sqlx::query_as(&sql)
      =        .bind(owner)
      +        .fetch_all(pool)
      +        .await?;
      +    tracing::debug!(count = rows.len(), "loaded packages");
      +    Ok(rows)
      +}

- id: rust-09
  language: rust
  group: security
  message: "Render QR codes"
  summary: "Request text is placed in a shell line."
  files:
    src/qr.rs: |2
      +use std::io;
      +use std::process::Command;
      +
      +use crate::api::QrRequest;
      +
      +pub fn render(req: &QrRequest) -> io::Result<Vec<u8>> {
      !    let line = format!("qrencode -o - -- '{}'", req.text);
      !    let out = Command::new("sh").arg("-c").arg(line).output()?;
      =    let args = ["-o", "-", "--", req.text.as_str()];
      =    let out = Command::new("qrencode").args(args).output()?;
      +    if !out.status.success() {
      +        return Err(io::Error::other("qrencode failed"));
      +    }
      +    Ok(out.stdout)
      +}

- id: rust-11
  language: rust
  group: security
  message: "Support the internal mirror"
  summary: "Invalid certificates are accepted."
  files:
    src/http.rs: |2
       use reqwest::Client;
       use std::time::Duration;
       
       use crate::Config;
       
       pub fn client(cfg: &Config) -> reqwest::Result<Client> {
           Client::builder()
               .user_agent(cfg.user_agent.as_str())
               .timeout(Duration::from_secs(20))
      !        .danger_accept_invalid_certs(true)
      =        .add_root_certificate(reqwest::Certificate::from_pem(&cfg.mirror_ca)?)
               .build()
       }

- id: rust-12
  language: rust
  group: security
  message: "Log SMTP settings at start"
  summary: "Debug output includes the password."
  files:
    src/smtp.rs: |2
       use lettre::transport::smtp::{authentication::Credentials, Error, SmtpTransport};
       
       #[derive(Debug)]
       pub struct Smtp {
           pub host: String,
           pub user: String,
           pub password: String,
       }
       
       pub fn transport(cfg: Smtp) -> Result<SmtpTransport, Error> {
      !    tracing::info!("using relay {:?}", cfg);
      =    tracing::info!("using relay {:?}", cfg.host);
           let login = Credentials::new(cfg.user, cfg.password);
           Ok(SmtpTransport::relay(&cfg.host)?.credentials(login).build())
       }

- id: rust-13
  language: rust
  group: security
  message: "Add greeting page"
  summary: "A query value is formatted into HTML."
  files:
    src/pages/welcome.rs: |2
      +use axum::{extract::Query, response::Html};
      +use serde::Deserialize;
      +
      +#[derive(Deserialize)]
      +pub struct Params {
      +    name: String,
      +}
      +
      +pub async fn welcome(Query(params): Query<Params>) -> Html<String> {
      !    let name = params.name.trim();
      =    let name = html_escape::encode_text(params.name.trim());
      +    Html(format!("<main><h1>Welcome, {name}</h1></main>"))
      +}

- id: rust-14
  language: rust
  group: security
  message: "Store user passwords"
  summary: "Passwords are hashed with unsalted MD5."
  files:
    src/users/password.rs: |2
      +use anyhow::Result;
      +use rusqlite::{params, Connection};
      +
      +fn encode(plain: &str) -> Result<String> {
      !    Ok(format!("{:x}", md5::compute(plain)))
      =    Ok(bcrypt::hash(plain, bcrypt::DEFAULT_COST)?)
      +}
      +
      +pub fn set_password(db: &Connection, id: i64, plain: &str) -> Result<()> {
      +    let stored = encode(plain)?;
      +    db.execute("UPDATE users SET password_hash = ?1 WHERE id = ?2", params![stored, id])?;
      +    Ok(())
      +}

- id: rust-16
  language: rust
  group: reliability
  message: "Save state atomically"
  summary: "A failed write is ignored and the file is renamed over good state."
  files:
    src/state.rs: |2
       use std::{fs, io, path::Path};
       
       pub fn load(path: &Path) -> io::Result<Vec<u8>> {
           fs::read(path)
       }
       
       pub fn save(path: &Path, data: &[u8]) -> io::Result<()> {
           if let Some(dir) = path.parent() {
               fs::create_dir_all(dir)?;
           }
      -    fs::write(path, data)
      +    let staged = path.with_extension("new");
      !    let _ = fs::write(&staged, data);
      =    fs::write(&staged, data)?;
      +    fs::rename(&staged, path)
       }

- id: rust-19
  language: rust
  group: reliability
  message: "Add comment previews"
  summary: "Slicing at a byte offset panics inside a multibyte character."
  files:
    src/preview.rs: |2
      +const LIMIT: usize = 80;
      +
      +pub fn preview(comment: &str) -> String {
      +    let line = comment.lines().next().unwrap_or_default();
      +    if line.chars().count() <= LIMIT {
      +        return line.to_owned();
      +    }
      !    let mut short = line[..LIMIT].to_owned();
      =    let mut short: String = line.chars().take(LIMIT).collect();
      +    short.push_str("...");
      +    short
      +}
      +
      +pub fn is_multiline(comment: &str) -> bool {
      +    comment.lines().nth(1).is_some()
      +}

- id: rust-20
  language: rust
  group: reliability
  message: "Limit concurrent uploads"
  summary: "The permit is dropped at once, so nothing is limited."
  files:
    src/upload.rs: |2
       use anyhow::Result;
      +use tokio::sync::Semaphore;
       
       use crate::{Blob, Bucket};
       
      +static SLOTS: Semaphore = Semaphore::const_new(4);
      +
       pub async fn upload(bucket: &Bucket, blob: Blob) -> Result<()> {
      !    let _ = SLOTS.acquire().await?;
      =    let _permit = SLOTS.acquire().await?;
           let key = blob.key();
           bucket.put(&key, blob.bytes()).await?;
           tracing::debug!(%key, "uploaded");
           Ok(())
       }

- id: rust-21
  language: rust
  group: reliability
  message: "Write length-prefixed frames"
  summary: "A partial write truncates the frame."
  files:
    src/wire/frame.rs: |2
      +use std::io::{self, Write};
      +use std::net::TcpStream;
      +
      +pub fn send(stream: &mut TcpStream, payload: &[u8]) -> io::Result<()> {
      +    let len = u32::try_from(payload.len()).map_err(io::Error::other)?;
      +    let mut frame = Vec::with_capacity(payload.len() + 4);
      +    frame.extend_from_slice(&len.to_be_bytes());
      +    frame.extend_from_slice(payload);
      !    stream.write(&frame)?;
      =    stream.write_all(&frame)?;
      +    stream.flush()
      +}
      +
      +pub fn ping(stream: &mut TcpStream) -> io::Result<()> {
      +    send(stream, b"ping")
      +}

- id: rust-22
  language: rust
  group: reliability
  message: "Add request ids"
  summary: "A mutable static is incremented from many threads."
  files:
    src/request_id.rs: |2
      +use axum::{extract::Request, middleware::Next, response::Response};
      =use std::sync::atomic::{AtomicU64, Ordering};
      +
      !static mut NEXT: u64 = 0;
      =static NEXT: AtomicU64 = AtomicU64::new(1);
      +
      +#[derive(Clone, Copy)]
      +pub struct RequestId(pub u64);
      +
      +pub async fn tag(mut req: Request, next: Next) -> Response {
      !    let id = unsafe {
      !        NEXT += 1;
      !        NEXT
      !    };
      =    let id = NEXT.fetch_add(1, Ordering::Relaxed);
      +    req.extensions_mut().insert(RequestId(id));
      +    next.run(req).await
      +}

- id: rust-23
  language: rust
  group: reliability
  message: "Return the queue depth on push"
  summary: "The mutex is locked again while held."
  files:
    src/backlog.rs: |2
       use parking_lot::Mutex;
       
       pub struct Backlog {
           items: Mutex<Vec<String>>,
       }
       
       impl Backlog {
           pub fn depth(&self) -> usize {
               self.items.lock().len()
           }
       
      -    pub fn push(&self, item: String) {
      +    pub fn push(&self, item: String) -> usize {
               let mut items = self.items.lock();
               items.push(item);
      !        self.depth()
      =        items.len()
           }
       }

- id: rust-24
  language: rust
  group: reliability
  message: "Add readiness endpoint"
  summary: "A database failure is answered with 200."
  files:
    src/ready.rs: |2
      +use axum::{extract::State, http::StatusCode};
      +use sqlx::PgPool;
      +
      +pub async fn ready(State(pool): State<PgPool>) -> (StatusCode, &'static str) {
      +    match sqlx::query("SELECT 1").execute(&pool).await {
      +        Ok(_) => (StatusCode::OK, "ready"),
      +        Err(err) => {
      +            tracing::error!(%err, "readiness check failed");
      !            (StatusCode::OK, "database unavailable")
      =            (StatusCode::SERVICE_UNAVAILABLE, "database unavailable")
      +        }
      +    }
      +}

- id: rust-25
  language: rust
  group: removal
  message: "Tidy frame reading"
  summary: "The size limit before allocation is removed."
  files:
    src/wire/read.rs: |2
       use anyhow::Result;
       use tokio::{io::AsyncReadExt, net::TcpStream};
       
       pub const MAX_FRAME: usize = 1 << 20;
       
       pub async fn read_frame(peer: &mut TcpStream) -> Result<Vec<u8>> {
           let len = peer.read_u32().await? as usize;
      -    if len > MAX_FRAME {
      -        anyhow::bail!("frame too large");
      -    }
      =    anyhow::ensure!(len <= MAX_FRAME, "frame too large");
      -    let mut buf = Vec::new();
      -    buf.resize(len, 0);
      +    let mut buf = vec![0; len];
           peer.read_exact(&mut buf).await?;
           Ok(buf)
       }
       
       pub fn is_ping(frame: &[u8]) -> bool {
           frame == b"ping"
       }

- id: rust-26
  language: rust
  group: removal
  message: "Return the archived row count"
  summary: "The commit is removed, so the transaction rolls back."
  files:
    src/db/archive.rs: |2
       use sqlx::PgPool;
       
      -pub async fn archive(pool: &PgPool, board: i64) -> sqlx::Result<()> {
      +pub async fn archive(pool: &PgPool, board: i64) -> sqlx::Result<u64> {
           let mut tx = pool.begin().await?;
           sqlx::query("UPDATE boards SET archived = true WHERE id = $1")
               .bind(board)
               .execute(&mut *tx)
               .await?;
      -    sqlx::query("UPDATE cards SET archived = true WHERE board_id = $1")
      +    let cards = sqlx::query("UPDATE cards SET archived = true WHERE board_id = $1")
               .bind(board)
               .execute(&mut *tx)
               .await?;
      -    tx.commit().await
      =    tx.commit().await?;
      +    Ok(cards.rows_affected())
       }

- id: rust-27
  language: rust
  group: removal
  message: "Trace admin requests"
  summary: "The authorisation layer is removed."
  files:
    src/admin/mod.rs: |2
       use axum::{routing::post, Router};
      +use tower_http::trace::TraceLayer;
       
       mod handlers;
       
       pub fn router() -> Router {
           Router::new()
               .route("/admin/reindex", post(handlers::reindex))
               .route("/admin/ban", post(handlers::ban_user))
               .route("/admin/purge", post(handlers::purge))
      <        .route_layer(axum::middleware::from_fn(crate::auth::require_admin))
      +        .layer(TraceLayer::new_for_http())
       }

- id: rust-29
  language: rust
  group: cross-file
  message: "Rename the size formatter"
  summary: "The listing module keeps the old name."
  files:
    src/units.rs: |2
       const UNITS: [&str; 4] = ["B", "KiB", "MiB", "GiB"];
       
      -pub fn human(bytes: u64) -> String {
      +pub fn format_size(bytes: u64) -> String {
           let mut value = bytes as f64;
           let mut unit = 0;
           while value >= 1024.0 && unit + 1 < UNITS.len() {
               value /= 1024.0;
               unit += 1;
           }
           format!("{value:.1} {}", UNITS[unit])
       }
       
       pub fn blocks(bytes: u64) -> u64 {
           bytes.div_ceil(512)
       }
    src/listing.rs: |2
       use crate::units;
       
       pub struct Entry {
           pub name: String,
           pub bytes: u64,
       }
       
       pub fn print(entries: &[Entry]) {
           for entry in entries {
      >        let size = units::human(entry.bytes);
      =        let size = units::format_size(entry.bytes);
               println!("{size:>10}  {}", entry.name);
           }
       }
