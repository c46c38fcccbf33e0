- id: rust-31
  language: rust
  group: slip
  message: "Report the page count in list responses"
  summary: "Integer division rounds down, so the last partial page is not counted."
  files:
    src/api/page.rs: |2
       use serde::Serialize;
       
       const PER_PAGE: usize = 25;
       
       #[derive(Serialize)]
       pub struct Page<T> {
           pub items: Vec<T>,
           pub total: usize,
      +    pub page_count: usize,
       }
       
       impl<T> Page<T> {
           pub fn new(mut items: Vec<T>, total: usize) -> Self {
               items.truncate(PER_PAGE);
      -        Self { items, total }
      !        let page_count = total / PER_PAGE;
      =        let page_count = total.div_ceil(PER_PAGE);
      +        Self { items, total, page_count }
           }
       }

- id: rust-32
  language: rust
  group: slip
  message: "Make the HTTP timeouts configurable"
  summary: "The request timeout in milliseconds is passed to from_secs."
  files:
    src/http.rs: |2
       use std::time::Duration;
       
       use reqwest::Client;
       
       pub struct HttpConfig {
           pub user_agent: String,
      +    pub connect_timeout_ms: u64,
      +    pub request_timeout_ms: u64,
       }
       
       pub fn build_client(config: &HttpConfig) -> reqwest::Result<Client> {
           Client::builder()
               .user_agent(config.user_agent.as_str())
      -        .timeout(Duration::from_secs(30))
      +        .connect_timeout(Duration::from_millis(config.connect_timeout_ms))
      !        .timeout(Duration::from_secs(config.request_timeout_ms))
      =        .timeout(Duration::from_millis(config.request_timeout_ms))
               .build()
       }

- id: rust-33
  language: rust
  group: slip
  message: "Add a token cache"
  summary: "The retain predicate keeps the expired tokens and drops the live ones."
  files:
    src/auth/cache.rs: |2
      +use std::collections::HashMap;
      +use std::time::Instant;
      +
      +pub struct Token {
      +    pub value: String,
      +    pub expires_at: Instant,
      +}
      +
      +#[derive(Default)]
      +pub struct TokenCache {
      +    pub tokens: HashMap<String, Token>,
      +}
      +
      +impl TokenCache {
      +    pub fn evict_expired(&mut self, now: Instant) -> usize {
      +        let before = self.tokens.len();
      !        self.tokens.retain(|_, token| token.expires_at <= now);
      =        self.tokens.retain(|_, token| token.expires_at > now);
      +        before - self.tokens.len()
      +    }
      +}

- id: rust-34
  language: rust
  group: slip
  message: "Add a profile update query"
  summary: "The display name and the bio are bound in each other's position."
  files:
    src/db/profiles.rs: |2
      +use sqlx::PgPool;
      +
      +pub struct ProfileUpdate {
      +    pub display_name: String,
      +    pub bio: String,
      +}
      +
      +pub async fn update(pool: &PgPool, id: i64, profile: &ProfileUpdate) -> sqlx::Result<bool> {
      +    let result = sqlx::query("UPDATE profiles SET display_name = $1, bio = $2 WHERE id = $3")
      !        .bind(&profile.bio)
      !        .bind(&profile.display_name)
      =        .bind(&profile.display_name)
      =        .bind(&profile.bio)
      +        .bind(id)
      +        .execute(pool)
      +        .await?;
      +    Ok(result.rows_affected() > 0)
      +}

- id: rust-35
  language: rust
  group: slip
  message: "Cap the reconnect delay"
  summary: "The cap uses max, so every delay is at least a minute and growth is unbounded."
  files:
    src/net/backoff.rs: |2
       use std::time::Duration;
       
       const BASE_DELAY: Duration = Duration::from_millis(200);
      +const DELAY_CAP: Duration = Duration::from_secs(60);
       
       #[derive(Default)]
       pub struct Backoff {
           attempt: u32,
       }
       
       impl Backoff {
           pub fn next_delay(&mut self) -> Duration {
               let delay = BASE_DELAY.saturating_mul(2u32.saturating_pow(self.attempt));
               self.attempt = self.attempt.saturating_add(1);
      -        delay
      !        delay.max(DELAY_CAP)
      =        delay.min(DELAY_CAP)
           }
       }

- id: rust-36
  language: rust
  group: logic
  message: "Count error lines in a log stream"
  summary: "The line buffer is never cleared, so read_line appends and only the first line's prefix is ever tested."
  files:
    src/scan.rs: |2
      +use std::io::{self, BufRead};
      +
      +#[derive(Debug, Default)]
      +pub struct Summary {
      +    pub lines: u64,
      +    pub errors: u64,
      +}
      +
      +pub fn summarize(mut reader: impl BufRead) -> io::Result<Summary> {
      +    let mut summary = Summary::default();
      +    let mut line = String::new();
      +    while reader.read_line(&mut line)? > 0 {
      +        summary.lines += 1;
      +        if line.starts_with("ERROR") {
      +            summary.errors += 1;
      +        }
      =        line.clear();
      +    }
      +    Ok(summary)
      +}

- id: rust-37
  language: rust
  group: logic
  message: "Archive a project and its tasks atomically"
  summary: "The transaction is never committed, so it is rolled back on drop."
  files:
    src/db/projects.rs: |2
       use sqlx::PgPool;
       
       pub async fn archive(pool: &PgPool, project_id: i64) -> sqlx::Result<()> {
      +    let mut tx = pool.begin().await?;
           sqlx::query("UPDATE projects SET archived = TRUE WHERE id = $1")
               .bind(project_id)
      -        .execute(pool)
      +        .execute(&mut *tx)
               .await?;
      +    sqlx::query("UPDATE tasks SET archived = TRUE WHERE project_id = $1")
      +        .bind(project_id)
      +        .execute(&mut *tx)
      +        .await?;
      =    tx.commit().await?;
           Ok(())
       }

- id: rust-38
  language: rust
  group: logic
  message: "Collect the distinct tags of all posts"
  summary: "dedup runs before the sort, so duplicates that were not adjacent remain."
  files:
    src/site/tags.rs: |2
      +pub struct Post {
      +    pub draft: bool,
      +    pub tags: Vec<String>,
      +}
      +
      +pub fn distinct_tags(posts: &[Post]) -> Vec<String> {
      +    let mut tags: Vec<String> = posts
      +        .iter()
      +        .filter(|post| !post.draft)
      +        .flat_map(|post| &post.tags)
      +        .map(|tag| tag.to_lowercase())
      +        .collect();
      !    tags.dedup();
      +    tags.sort();
      =    tags.dedup();
      +    tags
      +}

- id: rust-39
  language: rust
  group: logic
  message: "Skip hidden files when listing assets"
  summary: "The first hidden file ends the whole listing instead of being skipped."
  files:
    src/assets.rs: |2
       use std::path::{Path, PathBuf};
       use std::{fs, io};
       
       pub fn list_assets(dir: &Path) -> io::Result<Vec<PathBuf>> {
           let mut assets = Vec::new();
           for entry in fs::read_dir(dir)? {
               let entry = entry?;
      +        if entry.file_name().to_string_lossy().starts_with('.') {
      !            break;
      =            continue;
      +        }
               if entry.file_type()?.is_file() {
                   assets.push(entry.path());
               }
           }
           assets.sort();
           Ok(assets)
       }

- id: rust-40
  language: rust
  group: logic
  message: "Send events in batches"
  summary: "The final partial batch is never sent."
  files:
    src/export.rs: |2
       use crate::sink::{Event, Sink};
       
      +const BATCH_SIZE: usize = 200;
      +
       pub fn export(events: impl Iterator<Item = Event>, sink: &mut Sink) -> anyhow::Result<()> {
      +    let mut batch = Vec::with_capacity(BATCH_SIZE);
           for event in events {
      -        sink.send(&[event])?;
      +        batch.push(event);
      +        if batch.len() == BATCH_SIZE {
      +            sink.send(&batch)?;
      +            batch.clear();
      +        }
           }
      =    if !batch.is_empty() {
      =        sink.send(&batch)?;
      =    }
           Ok(())
       }

- id: rust-41
  language: rust
  group: reliability
  message: "Shorten comment previews"
  summary: "Slicing at a fixed byte offset panics when it falls inside a multi-byte character."
  files:
    src/notify/preview.rs: |2
      +const PREVIEW_LEN: usize = 80;
      +
      +pub fn preview(author: &str, comment: &str) -> String {
      +    let text = comment.lines().next().unwrap_or_default().trim();
      !    if text.len() > PREVIEW_LEN {
      !        format!("{author}: {}...", &text[..PREVIEW_LEN])
      =    if let Some((end, _)) = text.char_indices().nth(PREVIEW_LEN) {
      =        format!("{author}: {}...", &text[..end])
      +    } else {
      +        format!("{author}: {text}")
      +    }
      +}

- id: rust-42
  language: rust
  group: reliability
  message: "Wait for an export to finish"
  summary: "A blocking thread sleep in an async function stalls the runtime's worker thread."
  files:
    src/client/exports.rs: |2
      +use std::time::Duration;
      +
      +use anyhow::{bail, Result};
      +
      +use super::{Api, ExportState};
      +
      +const POLL_INTERVAL: Duration = Duration::from_secs(2);
      +const MAX_POLLS: u32 = 90;
      +
      +pub async fn wait_for_export(api: &Api, id: u64) -> Result<String> {
      +    for _ in 0..MAX_POLLS {
      +        match api.export_state(id).await? {
      +            ExportState::Ready { url } => return Ok(url),
      +            ExportState::Failed { reason } => bail!("export {id} failed: {reason}"),
      !            ExportState::Pending => std::thread::sleep(POLL_INTERVAL),
      =            ExportState::Pending => tokio::time::sleep(POLL_INTERVAL).await,
      +        }
      +    }
      +    bail!("export {id} did not finish in time")
      +}

- id: rust-43
  language: rust
  group: reliability
  message: "Log the room size on join"
  summary: "len() locks the mutex again while join still holds the guard, which deadlocks."
  files:
    src/room.rs: |2
       use std::collections::HashSet;
       
       use parking_lot::Mutex;
       
       #[derive(Default)]
       pub struct Room {
           members: Mutex<HashSet<u64>>,
       }
       
       impl Room {
           pub fn len(&self) -> usize {
               self.members.lock().len()
           }
       
           pub fn join(&self, user_id: u64) {
      -        self.members.lock().insert(user_id);
      +        let mut members = self.members.lock();
      +        if members.insert(user_id) {
      !            tracing::info!(user_id, size = self.len(), "member joined");
      =            tracing::info!(user_id, size = members.len(), "member joined");
      +        }
           }
       }

- id: rust-44
  language: rust
  group: reliability
  message: "Limit concurrent downloads"
  summary: "The permit is bound to an underscore and dropped at once, so nothing is limited."
  files:
    src/download.rs: |2
       use anyhow::Result;
       use bytes::Bytes;
      +use tokio::sync::Semaphore;
       
      +static SLOTS: Semaphore = Semaphore::const_new(8);
      +
       pub async fn download(client: &reqwest::Client, url: &str) -> Result<Bytes> {
      !    let _ = SLOTS.acquire().await?;
      =    let _permit = SLOTS.acquire().await?;
           let response = client.get(url).send().await?.error_for_status()?;
           let body = response.bytes().await?;
           tracing::debug!(size = body.len(), "download finished");
           Ok(body)
       }

- id: rust-45
  language: rust
  group: reliability
  message: "Save the window layout"
  summary: "The file is opened without truncation, so a shorter layout leaves old bytes behind and corrupts the JSON."
  files:
    src/layout.rs: |2
      +use std::fs::OpenOptions;
      +use std::io::Write;
      +use std::path::Path;
      +
      +use anyhow::{Context, Result};
      +
      +use crate::window::Layout;
      +
      +pub fn save(path: &Path, layout: &Layout) -> Result<()> {
      +    let json = serde_json::to_vec_pretty(layout)?;
      +    let mut file = OpenOptions::new()
      +        .write(true)
      +        .create(true)
      =        .truncate(true)
      +        .open(path)
      +        .with_context(|| format!("opening {}", path.display()))?;
      +    file.write_all(&json)?;
      +    Ok(())
      +}

- id: rust-46
  language: rust
  group: reliability
  message: "Resume the feed from a request header"
  summary: "A missing or malformed client header panics the handler."
  files:
    src/routes/feed.rs: |2
       use axum::extract::State;
      -use axum::http::StatusCode;
      +use axum::http::{HeaderMap, StatusCode};
       use axum::Json;
       
       use crate::{AppState, Event};
       
       pub async fn feed(
           State(state): State<AppState>,
      +    headers: HeaderMap,
       ) -> Result<Json<Vec<Event>>, StatusCode> {
      -    let events = state.feed.after(0).await?;
      !    let cursor: u64 = headers["last-event-id"].to_str().unwrap().parse().unwrap();
      =    let cursor: u64 = match headers.get("last-event-id") {
      =        Some(value) => value
      =            .to_str()
      =            .ok()
      =            .and_then(|text| text.parse().ok())
      =            .ok_or(StatusCode::BAD_REQUEST)?,
      =        None => 0,
      =    };
      +    let events = state.feed.after(cursor).await?;
           Ok(Json(events))
       }

- id: rust-47
  language: rust
  group: reliability
  message: "Compress rotated logs"
  summary: "The exit status of zstd is ignored, so the log is deleted even when compression failed."
  files:
    src/rotate.rs: |2
      +use std::fs;
      +use std::path::Path;
      +use std::process::Command;
      +
      +use anyhow::{Context, Result};
      +
      +pub fn compress(log: &Path, archive: &Path) -> Result<()> {
      !    Command::new("zstd")
      =    let status = Command::new("zstd")
      +        .args(["-q", "-o"])
      +        .arg(archive)
      +        .arg("--")
      +        .arg(log)
      +        .status()
      +        .context("starting zstd")?;
      =    anyhow::ensure!(status.success(), "zstd failed: {status}");
      +    fs::remove_file(log).with_context(|| format!("removing {}", log.display()))
      +}

- id: rust-48
  language: rust
  group: security
  message: "Filter articles by author"
  summary: "The author from the query string is formatted into the SQL."
  files:
    src/routes/articles.rs: |2
      +use axum::extract::{Query, State};
      +use axum::Json;
      +use serde::Deserialize;
      +use sqlx::PgPool;
      +
      +use crate::error::ApiError;
      +
      +#[derive(Deserialize)]
      +pub struct Filter {
      +    author: String,
      +}
      +
      +pub async fn titles(
      +    State(pool): State<PgPool>,
      +    Query(filter): Query<Filter>,
      +) -> Result<Json<Vec<String>>, ApiError> {
      !    let sql = format!("SELECT title FROM articles WHERE author = '{}' LIMIT 50", filter.author);
      !    let titles = sqlx::query_scalar(&sql)
      =    let titles = sqlx::query_scalar("SELECT title FROM articles WHERE author = $1 LIMIT 50")
      =        .bind(&filter.author)
      +        .fetch_all(&pool)
      +        .await?;
      +    Ok(Json(titles))
      +}

- id: rust-49
  language: rust
  group: security
  message: "Unpack uploaded theme archives"
  summary: "Entry names are joined to the destination unchecked, so an archive can write outside it."
  files:
    src/themes/unpack.rs: |2
      +use std::fs::{self, File};
      +use std::io::{self, Read};
      +use std::path::Path;
      +
      +use anyhow::{ensure, Context, Result};
      +use zip::ZipArchive;
      +
      +const MAX_ENTRIES: usize = 200;
      +const MAX_ENTRY_BYTES: u64 = 1024 * 1024;
      +
      +pub fn unpack(upload: File, dest: &Path) -> Result<()> {
      +    let mut archive = ZipArchive::new(upload)?;
      +    ensure!(archive.len() <= MAX_ENTRIES, "too many entries");
      +    for index in 0..archive.len() {
      +        let entry = archive.by_index(index)?;
      +        if entry.is_dir() {
      +            continue;
      +        }
      !        let target = dest.join(entry.name());
      =        let target = dest.join(entry.enclosed_name().context("invalid entry name")?);
      +        fs::create_dir_all(target.parent().context("entry has no parent")?)?;
      +        let written = io::copy(&mut entry.take(MAX_ENTRY_BYTES + 1), &mut File::create(&target)?)?;
      +        ensure!(written <= MAX_ENTRY_BYTES, "entry is too large");
      +    }
      +    Ok(())
      +}

- id: rust-50
  language: rust
  group: security
  message: "Trace login attempts"
  summary: "The instrument attribute records the password argument in the span."
  files:
    src/auth/login.rs: |2
       use sqlx::PgPool;
      +use tracing::{info, instrument};
       
       use super::{verify_credentials, AuthError, Session};
       
      !#[instrument(skip(pool))]
      =#[instrument(skip(pool, password))]
       pub async fn login(pool: &PgPool, username: &str, password: &str) -> Result<Session, AuthError> {
           let user = verify_credentials(pool, username, password).await?;
           let session = Session::create(pool, user.id).await?;
      +    info!(user_id = user.id, "login succeeded");
           Ok(session)
       }

- id: rust-51
  language: rust
  group: security
  message: "Let users delete their notes"
  summary: "The delete is not limited to the caller's notes, so any user can delete any note."
  files:
    src/routes/notes.rs: |2
       use actix_web::{web, HttpResponse};
       use sqlx::PgPool;
       
       use crate::{ApiError, User};
       
       pub async fn show(pool: web::Data<PgPool>, user: User, id: web::Path<i64>) -> Result<String, ApiError> {
           sqlx::query_scalar("SELECT body FROM notes WHERE id = $1 AND owner_id = $2")
               .bind(*id)
               .bind(user.id)
               .fetch_optional(pool.get_ref())
               .await?
               .ok_or(ApiError::NotFound)
       }
      +
      +pub async fn delete(pool: web::Data<PgPool>, user: User, id: web::Path<i64>) -> Result<HttpResponse, ApiError> {
      !    let result = sqlx::query("DELETE FROM notes WHERE id = $1")
      =    let result = sqlx::query("DELETE FROM notes WHERE id = $1 AND owner_id = $2")
      +        .bind(*id)
      =        .bind(user.id)
      +        .execute(pool.get_ref())
      +        .await?;
      +    if result.rows_affected() == 0 {
      +        return Err(ApiError::NotFound);
      +    }
      +    tracing::info!(user_id = user.id, note_id = *id, "note deleted");
      +    Ok(HttpResponse::NoContent().finish())
      +}

- id: rust-52
  language: rust
  group: removal
  message: "Tidy the frame reader"
  summary: "The frame size limit is dropped, so a peer can force a 4 GiB allocation."
  files:
    src/net/frame.rs: |2
       use std::io;
       
       use tokio::io::AsyncReadExt;
       use tokio::net::TcpStream;
       
       pub async fn read_frame(stream: &mut TcpStream) -> io::Result<Vec<u8>> {
      -    let mut header = [0u8; 4];
      -    stream.read_exact(&mut header).await?;
      -    let len = u32::from_be_bytes(header) as usize;
      +    let len = stream.read_u32().await? as usize;
      <    if len > super::MAX_FRAME_LEN {
      <        return Err(io::Error::new(io::ErrorKind::InvalidData, "frame too large"));
      <    }
           let mut payload = vec![0; len];
           stream.read_exact(&mut payload).await?;
           Ok(payload)
       }

- id: rust-53
  language: rust
  group: removal
  message: "Use bearer_auth for artifact downloads"
  summary: "The status check is dropped, so an error page is saved as the artifact."
  files:
    src/artifacts.rs: |2
       use std::path::Path;
       
       use anyhow::Result;
       use reqwest::Client;
       
       pub async fn fetch(client: &Client, url: &str, token: &str, dest: &Path) -> Result<()> {
           let body = client
               .get(url)
      -        .header("Authorization", format!("Bearer {token}"))
      +        .bearer_auth(token)
               .send()
               .await?
      <        .error_for_status()?
               .bytes()
               .await?;
           tokio::fs::write(dest, body).await?;
           Ok(())
       }

- id: rust-54
  language: rust
  group: cross-file
  message: "Add an optional release channel"
  summary: "Releases are now sorted newest first, but the updater still takes the last one as the latest."
  files:
    src/releases.rs: |2
       use semver::Version;
       
       #[derive(serde::Deserialize)]
       pub struct Release {
           pub version: Version,
      +    pub channel: Option<String>,
       }
       
       pub fn parse_releases(json: &str) -> serde_json::Result<Vec<Release>> {
           let mut releases: Vec<Release> = serde_json::from_str(json)?;
      <    releases.sort_by(|a, b| a.version.cmp(&b.version));
      !    releases.sort_by(|a, b| b.version.cmp(&a.version));
           Ok(releases)
       }
    src/updater.rs: |2
       use semver::Version;
       
       use crate::releases::{parse_releases, Release};
       
       pub fn available_update(json: &str, current: &Version) -> serde_json::Result<Option<Release>> {
           let latest = parse_releases(json)?.pop();
           Ok(latest.filter(|release| release.version > *current))
       }
