- id: rust-01
  language: rust
  group: slip
  message: "Add sample deltas"
  summary: "The inclusive range indexes past the end."
  files:
    src/deltas.rs: |2
      +pub struct Sample {
      +    pub at: u64,
      +    pub value: f64,
      +}
      +
      +pub fn deltas(samples: &[Sample]) -> Vec<f64> {
      +    let mut out = Vec::with_capacity(samples.len());
      !    for i in 1..=samples.len() {
      =    for i in 1..samples.len() {
      +        out.push(samples[i].value - samples[i - 1].value);
      +    }
      +    out
      +}

- id: rust-04
  language: rust
  group: slip
  message: "Report remaining quota"
  summary: "The subtraction operands are swapped."
  files:
    src/quota.rs: |2
      +#[derive(Debug, Clone, Copy)]
      +pub struct Quota {
      +    pub limit: u64,
      +    pub used: u64,
      +}
      +
      +impl Quota {
      +    pub fn remaining(&self) -> u64 {
      !        self.used.saturating_sub(self.limit)
      =        self.limit.saturating_sub(self.used)
      +    }
      +
      +    pub fn fits(&self, bytes: u64) -> bool {
      +        bytes <= self.remaining()
      +    }
      +}

- id: rust-06
  language: rust
  group: slip
  message: "Add merge gate"
  summary: "One passing check is enough instead of all."
  files:
    src/gate.rs: |2
      +pub struct Check {
      +    pub required: bool,
      +    pub passed: bool,
      +}
      +
      +/// A change may merge once every required check has passed.
      +pub fn may_merge(checks: &[Check]) -> bool {
      +    checks
      +        .iter()
      +        .filter(|c| c.required)
      !        .any(|c| c.passed)
      =        .all(|c| c.passed)
      +}

- id: rust-07
  language: rust
  group: slip
  message: "Make the heartbeat configurable"
  summary: "Milliseconds are read as seconds."
  files:
    src/heartbeat.rs: |2
       use std::time::Duration;
       
       #[derive(serde::Deserialize)]
       pub struct Settings {
           pub node: String,
      +    pub heartbeat_ms: Option<u64>,
       }
       
       impl Settings {
           pub fn heartbeat(&self) -> Duration {
      -        Duration::from_millis(500)
      !        Duration::from_secs(self.heartbeat_ms.unwrap_or(500))
      =        Duration::from_millis(self.heartbeat_ms.unwrap_or(500))
           }
       }

- id: rust-10
  language: rust
  group: security
  message: "Serve assets"
  summary: "The request path is joined to the root unchecked."
  files:
    src/assets.rs: |2
      +use axum::{extract::Path, http::StatusCode};
      +use std::{io::ErrorKind, path::PathBuf};
      +
      +const ROOT: &str = "/srv/assets";
      +
      +pub async fn asset(Path(name): Path<String>) -> Result<Vec<u8>, StatusCode> {
      !    let file = PathBuf::from(ROOT).join(&name);
      =    let leaf = std::path::Path::new(&name).file_name().ok_or(StatusCode::BAD_REQUEST)?;
      =    let file = PathBuf::from(ROOT).join(leaf);
      +    tokio::fs::read(file).await.map_err(|e| match e.kind() {
      +        ErrorKind::NotFound => StatusCode::NOT_FOUND,
      +        _ => StatusCode::INTERNAL_SERVER_ERROR,
      +    })
      +}

- id: rust-15
  language: rust
  group: reliability
  message: "Read the client version header"
  summary: "A missing or malformed header panics."
  files:
    src/version.rs: |2
      +use axum::http::{HeaderMap, StatusCode};
      +
      +const MINIMUM: u32 = 12;
      +
      +pub fn check(headers: &HeaderMap) -> Result<u32, StatusCode> {
      +    let raw = headers.get("x-client-version").and_then(|v| v.to_str().ok());
      !    let version: u32 = raw.unwrap().parse().unwrap();
      =    let version: u32 = raw.and_then(|v| v.parse().ok()).ok_or(StatusCode::BAD_REQUEST)?;
      +    if version < MINIMUM {
      +        return Err(StatusCode::UPGRADE_REQUIRED);
      +    }
      +    Ok(version)
      +}

- id: rust-17
  language: rust
  group: reliability
  message: "Pause between polls"
  summary: "A blocking sleep runs on the async runtime."
  files:
    src/poller.rs: |2
      +use std::time::Duration;
      +
       use crate::{Inbox, Result};
       
       pub async fn run(inbox: Inbox) -> Result<()> {
           loop {
               let batch = inbox.fetch().await?;
      +        if batch.is_empty() {
      !            std::thread::sleep(Duration::from_secs(5));
      =            tokio::time::sleep(Duration::from_secs(5)).await;
      +        }
               for message in batch {
                   inbox.dispatch(message).await?;
               }
           }
       }

- id: rust-18
  language: rust
  group: reliability
  message: "Decode peer names"
  summary: "Network bytes are turned into a str without validation."
  files:
    src/wire/hello.rs: |2
      +pub struct Hello<'a> {
      +    pub version: u8,
      +    pub name: &'a str,
      +}
      +
      +pub fn decode(packet: &[u8]) -> Option<Hello<'_>> {
      +    let (&version, rest) = packet.split_first()?;
      +    let (&len, rest) = rest.split_first()?;
      +    let bytes = rest.get(..usize::from(len))?;
      !    let name = unsafe { std::str::from_utf8_unchecked(bytes) };
      =    let name = std::str::from_utf8(bytes).ok()?;
      +    Some(Hello { version, name })
      +}

- id: rust-28
  language: rust
  group: cross-file
  message: "Bump the snapshot format"
  summary: "The reader still accepts only the old version."
  files:
    src/snapshot/write.rs: |2
       use std::io::{self, Write};
       
       const MAGIC: &[u8; 4] = b"SNAP";
      -const FORMAT_VERSION: u8 = 3;
      +const FORMAT_VERSION: u8 = 4;
       
       pub fn write(out: &mut impl Write, body: &[u8]) -> io::Result<()> {
           out.write_all(MAGIC)?;
           out.write_all(&[FORMAT_VERSION])?;
           out.write_all(body)?;
           out.flush()
       }
       
       pub fn encoded_len(body: &[u8]) -> usize {
           MAGIC.len() + 1 + body.len()
       }
    src/snapshot/read.rs: |2
       use anyhow::{bail, Context, Result};
       
       const MAGIC: &[u8] = b"SNAP";
      >const FORMAT_VERSION: u8 = 3;
      =const FORMAT_VERSION: u8 = 4;
       
       pub fn body(data: &[u8]) -> Result<&[u8]> {
           let rest = data.strip_prefix(MAGIC).context("not a snapshot")?;
           match rest.split_first() {
               Some((&v, body)) if v <= FORMAT_VERSION => Ok(body),
               _ => bail!("unsupported snapshot version"),
           }
       }

- id: rust-30
  language: rust
  group: leftover
  message: "Ignore case in word counts"
  summary: "A dbg! call is left in the loop."
  files:
    src/words.rs: |2
       use std::collections::HashMap;
       
       pub fn count(text: &str) -> HashMap<String, usize> {
           let mut counts = HashMap::new();
           for word in text.split(|c: char| !c.is_alphanumeric()) {
               if word.is_empty() {
                   continue;
               }
      -        let key = word.to_owned();
      !        let key = dbg!(word.to_lowercase());
      =        let key = word.to_lowercase();
               *counts.entry(key).or_insert(0) += 1;
           }
           counts
       }
