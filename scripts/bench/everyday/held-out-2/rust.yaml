- id: rust-61
  language: rust
  group: logic
  message: "Accept carrier scans in batches"
  summary: "The parcel takes the status of the batch's newest scan even when it already has a later one, so a late batch moves it backwards."
  files:
    src/tracking/ingest.rs: |2
      +use crate::model::{Parcel, Scan};
      +
      +/// Carriers upload scans whenever a handheld reconnects, in any order.
      +pub fn apply_batch(parcel: &mut Parcel, scans: Vec<Scan>) -> usize {
      +    let mut added = 0;
      !    let newest = scans.iter().max_by_key(|scan| scan.at).map(|scan| scan.status);
      +    for scan in scans {
      +        if parcel.history.iter().any(|known| known.id == scan.id) {
      +            continue;
      +        }
      +        parcel.history.push(scan);
      +        added += 1;
      +    }
      +    parcel.history.sort_by_key(|scan| scan.at);
      =    let newest = parcel.history.last().map(|scan| scan.status);
      +    if let Some(status) = newest {
      +        parcel.status = status;
      +    }
      +    added
      +}

- id: rust-62
  language: rust
  group: reliability
  message: "Keep importing after a file fails to copy"
  summary: "With the move option the source is deleted even when its copy failed, losing the photo."
  files:
    src/import.rs: |2
       use std::fs;
       
       use crate::library::Library;
       use crate::plan::{Item, Report};
       
       pub fn run(library: &Library, items: &[Item], move_files: bool) -> anyhow::Result<Report> {
           let mut report = Report::default();
           for item in items {
      -        library.copy_in(item)?;
      -        report.copied += 1;
      +        match library.copy_in(item) {
      +            Ok(()) => report.copied += 1,
      +            Err(error) => {
      +                eprintln!("{}: {error:#}", item.source.display());
      +                report.failed.push(item.source.clone());
      =                continue;
      +            }
      +        }
               if move_files {
                   fs::remove_file(&item.source)?;
               }
           }
           Ok(report)
       }

- id: rust-63
  language: rust
  group: slip
  message: "Write WebVTT output"
  summary: "Milliseconds are not padded to three digits, so timestamps with fewer than 100 are invalid."
  files:
    src/vtt/write.rs: |2
      +use std::io::{self, Write};
      +
      +use crate::Cue;
      +
      +fn timestamp(ms: u64) -> String {
      +    let hours = ms / 3_600_000;
      +    let minutes = ms / 60_000 % 60;
      +    let seconds = ms / 1000 % 60;
      +    let millis = ms % 1000;
      !    format!("{hours:02}:{minutes:02}:{seconds:02}.{millis:02}")
      =    format!("{hours:02}:{minutes:02}:{seconds:02}.{millis:03}")
      +}
      +
      +fn escape(text: &str) -> String {
      +    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
      +}
      +
      +pub fn write(out: &mut impl Write, cues: &[Cue]) -> io::Result<()> {
      +    writeln!(out, "WEBVTT")?;
      +    for cue in cues {
      +        writeln!(out, "\n{} --> {}", timestamp(cue.start_ms), timestamp(cue.end_ms))?;
      +        for line in cue.text.lines().filter(|line| !line.is_empty()) {
      +            writeln!(out, "{}", escape(line))?;
      +        }
      +    }
      +    out.flush()
      +}

- id: rust-64
  language: rust
  group: security
  message: "Add the shipment export endpoint to the staff API"
  summary: "The new route is added after the authentication layer, so it is served without a staff login."
  files:
    src/http/staff.rs: |2
       use axum::middleware::from_fn_with_state;
       use axum::routing::{get, post};
       use axum::Router;
       
       use crate::auth::require_staff;
      -use crate::handlers::{depots, shipments};
      +use crate::handlers::{depots, export, shipments};
       use crate::AppState;
       
       pub fn router(state: AppState) -> Router {
           Router::new()
               .route("/staff/depots", get(depots::list))
               .route("/staff/shipments/{id}", get(shipments::show))
               .route("/staff/shipments/{id}/hold", post(shipments::hold))
      =        .route("/staff/export/shipments", get(export::shipments_csv))
               .route_layer(from_fn_with_state(state.clone(), require_staff))
      !        .route("/staff/export/shipments", get(export::shipments_csv))
               .with_state(state)
       }

- id: rust-65
  language: rust
  group: logic
  message: "Find duplicate photos by content"
  summary: "Files are grouped by size and the hash of their first block only, so different files with the same start are reported as identical."
  files:
    src/duplicates.rs: |2
      +use std::collections::HashMap;
      +use std::fs::File;
      +use std::io::{self, Read};
      +use std::path::{Path, PathBuf};
      +
      +fn content_key(path: &Path) -> io::Result<(u64, blake3::Hash)> {
      +    let mut file = File::open(path)?;
      +    let mut hasher = blake3::Hasher::new();
      +    let mut buffer = vec![0u8; 64 * 1024];
      !    let read = file.read(&mut buffer)?;
      !    hasher.update(&buffer[..read]);
      =    loop {
      =        let read = file.read(&mut buffer)?;
      =        if read == 0 {
      =            break;
      =        }
      =        hasher.update(&buffer[..read]);
      =    }
      +    Ok((file.metadata()?.len(), hasher.finalize()))
      +}
      +
      +/// Returns the groups of files whose contents are identical.
      +pub fn find(paths: Vec<PathBuf>) -> io::Result<Vec<Vec<PathBuf>>> {
      +    let mut groups: HashMap<_, Vec<PathBuf>> = HashMap::new();
      +    for path in paths {
      +        groups.entry(content_key(&path)?).or_default().push(path);
      +    }
      +    Ok(groups.into_values().filter(|group| group.len() > 1).collect())
      +}

- id: rust-66
  language: rust
  group: logic
  message: "Merge overlapping cues"
  summary: "The merged cue takes the end of the later-starting cue, so a short cue inside a long one cuts the long one short."
  files:
    src/track.rs: |2
       use crate::Cue;
       
       pub struct Track {
           cues: Vec<Cue>,
       }
       
       impl Track {
           pub fn new(mut cues: Vec<Cue>) -> Self {
               cues.sort_by_key(|cue| cue.start_ms);
               Self { cues }
           }
      +
      +    /// Joins cues that are on screen together, for players that show one at a time.
      +    pub fn merge_overlaps(&mut self) {
      +        let mut merged: Vec<Cue> = Vec::with_capacity(self.cues.len());
      +        for cue in self.cues.drain(..) {
      +            match merged.last_mut() {
      +                Some(last) if cue.start_ms < last.end_ms => {
      !                    last.end_ms = cue.end_ms;
      =                    last.end_ms = last.end_ms.max(cue.end_ms);
      +                    last.text.push('\n');
      +                    last.text.push_str(&cue.text);
      +                }
      +                _ => merged.push(cue),
      +            }
      +        }
      +        self.cues = merged;
      +    }
       }

- id: rust-67
  language: rust
  group: reliability
  message: "Limit concurrent label renders"
  summary: "The permit stays in the loop and is dropped as soon as the task is spawned, so renders are not limited."
  files:
    src/labels/worker.rs: |2
      +use std::sync::Arc;
      +
      -use tokio::sync::mpsc;
      +use tokio::sync::{mpsc, Semaphore};
       
       use crate::labels::{render_and_store, LabelJob};
       
      +const MAX_RENDERS: usize = 8;
      +
       pub async fn run(mut jobs: mpsc::Receiver<LabelJob>) {
      +    let slots = Arc::new(Semaphore::new(MAX_RENDERS));
           while let Some(job) = jobs.recv().await {
      !        let Ok(_permit) = slots.clone().acquire_owned().await else {
      =        let Ok(permit) = slots.clone().acquire_owned().await else {
      +            break;
      +        };
               tokio::spawn(async move {
                   if let Err(error) = render_and_store(&job).await {
                       tracing::error!(parcel = %job.parcel_id, %error, "label render failed");
                   }
      =            drop(permit);
               });
           }
       }

- id: rust-68
  language: rust
  group: logic
  message: "Read import defaults from the config file"
  summary: "The config file takes precedence over the command line for the job count, so the flag is ignored once the file sets it."
  files:
    src/settings.rs: |2
      +use std::path::PathBuf;
      +
      +use anyhow::Context;
      +use serde::Deserialize;
      +
      +use crate::cli::Args;
      +
      +#[derive(Default, Deserialize)]
      +pub struct ConfigFile {
      +    library: Option<PathBuf>,
      +    layout: Option<String>,
      +    jobs: Option<usize>,
      +}
      +
      +pub struct Settings {
      +    pub library: PathBuf,
      +    pub layout: String,
      +    pub jobs: usize,
      +}
      +
      +pub fn resolve(args: Args, file: ConfigFile) -> anyhow::Result<Settings> {
      +    Ok(Settings {
      +        library: args.library.or(file.library).context("no library directory given")?,
      +        layout: args.layout.or(file.layout).unwrap_or_else(|| "%Y/%m".to_owned()),
      !        jobs: file.jobs.or(args.jobs).unwrap_or(4).max(1),
      =        jobs: args.jobs.or(file.jobs).unwrap_or(4).max(1),
      +    })
      +}

- id: rust-69
  language: rust
  group: removal
  message: "Parse SRT from a reader"
  summary: "The rewrite drops the handling of the final block, so the last cue is lost when the file does not end in a blank line."
  files:
    src/srt/read.rs: |2
      +use std::io::BufRead;
      +
       use crate::srt::block::parse_block;
       use crate::{Cue, Error};
       
       pub fn parse(text: &str) -> Result<Vec<Cue>, Error> {
      +    parse_reader(text.as_bytes())
      +}
      +
      +pub fn parse_reader(reader: impl BufRead) -> Result<Vec<Cue>, Error> {
           let mut cues = Vec::new();
           let mut block: Vec<String> = Vec::new();
      -    for line in text.lines() {
      +    for line in reader.lines() {
      +        let line = line.map_err(Error::Io)?;
               if !line.trim().is_empty() {
      -            block.push(line.to_owned());
      +            block.push(line);
               } else if !block.is_empty() {
                   cues.push(parse_block(&block)?);
                   block.clear();
               }
           }
      <    if !block.is_empty() {
      <        cues.push(parse_block(&block)?);
      <    }
           Ok(cues)
       }

- id: rust-70
  language: rust
  group: reliability
  message: "Assign parcels to pickup lockers"
  summary: "The locker is claimed on the pool rather than in the transaction, so it stays occupied when the parcel update fails or finds nothing."
  files:
    src/lockers/assign.rs: |2
      +use sqlx::PgPool;
      +
      +use crate::error::ApiError;
      +
      +pub async fn assign(pool: &PgPool, parcel_id: i64, locker_id: i64) -> Result<(), ApiError> {
      +    let mut tx = pool.begin().await?;
      +    let claimed = sqlx::query("UPDATE lockers SET occupied = TRUE WHERE id = $1 AND NOT occupied")
      +        .bind(locker_id)
      !        .execute(pool)
      =        .execute(&mut *tx)
      +        .await?;
      +    if claimed.rows_affected() == 0 {
      +        return Err(ApiError::Conflict("locker is not available"));
      +    }
      +    let placed = sqlx::query("UPDATE parcels SET locker_id = $1 WHERE id = $2 AND locker_id IS NULL")
      +        .bind(locker_id)
      +        .bind(parcel_id)
      +        .execute(&mut *tx)
      +        .await?;
      +    if placed.rows_affected() == 0 {
      +        return Err(ApiError::Conflict("parcel cannot be assigned"));
      +    }
      +    tx.commit().await?;
      +    Ok(())
      +}

- id: rust-71
  language: rust
  group: cross-file
  message: "Keep sub-second capture times in the index"
  summary: "Capture times become milliseconds but the burst gap is still in seconds, so shots are grouped only when two milliseconds apart."
  files:
    src/photo.rs: |2
       use chrono::{DateTime, Utc};
       
       pub struct Photo {
           pub name: String,
           pub taken: i64,
       }
       
       impl Photo {
           pub fn new(name: String, taken: DateTime<Utc>) -> Self {
      -        Self { name, taken: taken.timestamp() }
      +        Self { name, taken: taken.timestamp_millis() }
           }
       }
    src/bursts.rs: |2
       use crate::photo::Photo;
       
       const BURST_GAP_SECS: i64 = 2;
       
       pub fn bursts(photos: &mut [Photo]) -> Vec<&[Photo]> {
      -    photos.sort_by(|a, b| (a.taken, &a.name).cmp(&(b.taken, &b.name)));
      +    photos.sort_by_key(|photo| photo.taken);
           photos
      >        .chunk_by(|a, b| b.taken - a.taken <= BURST_GAP_SECS)
      =        .chunk_by(|a, b| b.taken - a.taken <= BURST_GAP_SECS * 1000)
               .filter(|group| group.len() > 1)
               .collect()
       }

- id: rust-72
  language: rust
  group: logic
  message: "Check reading speed and line length"
  summary: "Line length is measured in bytes, so non-Latin lines well within the character limit are reported as too long."
  files:
    src/lint.rs: |2
      +use crate::Cue;
      +
      +const MAX_LINE_CHARS: usize = 42;
      +const MAX_CHARS_PER_SECOND: u64 = 20;
      +
      +#[derive(Debug, PartialEq)]
      +pub enum Problem {
      +    LineTooLong { line: usize },
      +    TooFast,
      +}
      +
      +pub fn check(cue: &Cue) -> Vec<Problem> {
      +    let mut problems = Vec::new();
      +    for (index, line) in cue.text.lines().enumerate() {
      !        if line.len() > MAX_LINE_CHARS {
      =        if line.chars().count() > MAX_LINE_CHARS {
      +            problems.push(Problem::LineTooLong { line: index + 1 });
      +        }
      +    }
      +    let chars = cue.text.lines().flat_map(str::chars).count() as u64;
      +    let shown_ms = cue.end_ms.saturating_sub(cue.start_ms);
      +    if chars * 1000 > shown_ms.saturating_mul(MAX_CHARS_PER_SECOND) {
      +        problems.push(Problem::TooFast);
      +    }
      +    problems
      +}

- id: rust-73
  language: rust
  group: reliability
  message: "Keep live tracking sockets open for slow clients"
  summary: "A closed channel is treated like a lag, so once the sender is gone the loop spins forever."
  files:
    src/http/live.rs: |2
       use axum::extract::ws::{Message, WebSocket};
      +use tokio::sync::broadcast::error::RecvError;
       use tokio::sync::broadcast::Receiver;
       
       use crate::model::Position;
       
       pub async fn stream_positions(mut socket: WebSocket, mut updates: Receiver<Position>) {
      -    while let Ok(position) = updates.recv().await {
      +    loop {
      +        let position = match updates.recv().await {
      +            Ok(position) => position,
      +            Err(RecvError::Lagged(skipped)) => {
      +                tracing::debug!(skipped, "client fell behind");
      +                continue;
      +            }
      !            Err(RecvError::Closed) => continue,
      =            Err(RecvError::Closed) => break,
      +        };
               let text = format!("{:.5},{:.5}", position.lat, position.lon);
               if socket.send(Message::Text(text.into())).await.is_err() {
                   break;
               }
           }
       }

- id: rust-74
  language: rust
  group: logic
  message: "Cap the size of the thumbnail cache"
  summary: "Entries are sorted newest first before eviction, so the most recently used thumbnails are deleted and stale ones kept."
  files:
    src/thumbs/evict.rs: |2
      +use std::fs;
      +use std::io;
      +use std::path::PathBuf;
      +use std::time::SystemTime;
      +
      +pub struct Entry {
      +    pub path: PathBuf,
      +    pub bytes: u64,
      +    pub last_used: SystemTime,
      +}
      +
      +pub fn shrink_to(mut entries: Vec<Entry>, limit: u64) -> io::Result<u64> {
      +    let mut total: u64 = entries.iter().map(|entry| entry.bytes).sum();
      !    entries.sort_by(|a, b| b.last_used.cmp(&a.last_used));
      =    entries.sort_by(|a, b| a.last_used.cmp(&b.last_used));
      +    for entry in entries {
      +        if total <= limit {
      +            break;
      +        }
      +        match fs::remove_file(&entry.path) {
      +            Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error),
      +            _ => total -= entry.bytes,
      +        }
      +    }
      +    Ok(total)
      +}
