//! Goes through a file, or through every file of a zip or a folder.

use std::{
    fs::File,
    io::{self, Cursor, Read},
    ops::Range,
    path::Path,
};

use walkdir::WalkDir;
use zip::{ZipArchive, result::ZipError};

use super::{
    collection::{Collection, Found},
    dispatch::Job,
    entry::Entry,
    jury::Jury,
    reader::Streamed,
    source::{Meter, Source},
};
use crate::{
    Cause, Format, Limit, Problem, Progress, ReadError, decode_text, limits, problem::Warnings,
    progress::Listener,
};

/// A player's export has this file beside its records.
pub const PROGRESS_FILE: &str = "puzzles.json";
const ZIP: &[u8] = b"PK\x03\x04";
/// How rar and 7z files begin.
const OTHER_ARCHIVES: [&[u8]; 2] = [b"Rar!\x1a", b"7z\xbc\xaf"];

pub(super) enum Input<'a> {
    Path(&'a Path),
    /// The content of a file, and its length if that is known.
    Bytes(&'a mut dyn Read, Option<u64>),
}

pub(super) struct Walk<'r> {
    jury: Jury<'r>,
    /// Whether the caller keeps every game, so that the limits apply to all of them together.
    keeps_all: bool,
    /// The name of the file in hand, inside the zip or the folder.
    member: Option<String>,
    is_in_zip: bool,
    games: usize,
    nodes: usize,
    unpacked: usize,
    warnings: Warnings,
    unread: Vec<String>,
    passed_over: usize,
}

impl<'r> Walk<'r> {
    pub(super) fn new(jury: Jury<'r>, keeps_all: bool) -> Self {
        let (member, is_in_zip, games, nodes, unpacked, warnings, unread, passed_over) =
            Default::default();
        Self {
            jury,
            keeps_all,
            member,
            is_in_zip,
            games,
            nodes,
            unpacked,
            warnings,
            unread,
            passed_over,
        }
    }

    pub(super) fn run(
        mut self,
        input: Input<'_>,
        listener: &mut Listener<'_>,
    ) -> Result<Streamed, ReadError> {
        let format = match input {
            Input::Path(path) if path.is_dir() => self.folder(path, listener),
            Input::Path(path) => self.open(path, listener),
            Input::Bytes(bytes, length) => self.file(bytes, length, None, listener),
        };
        // The games before a failure are still handed over, unless the caller wants none of them.
        if format.is_ok() || !(self.keeps_all || matches!(format, Err(ReadError::Cancelled))) {
            self.jury.decide()?;
        }
        let (format, warnings) = (format?, self.warnings.finish());
        if self.games == 0 {
            return Err(cause_of_nothing(warnings.into_iter().map(|warning| warning.problem)));
        }
        Ok(Streamed { format, warnings, unread: self.unread, passed_over: self.passed_over })
    }

    fn open(&mut self, path: &Path, listener: &mut Listener<'_>) -> Result<Format, ReadError> {
        let mut file = File::open(path)?;
        let metadata = file.metadata()?;
        self.file(
            &mut file,
            metadata.is_file().then_some(metadata.len()),
            Format::of_name(path),
            listener,
        )
    }

    /// `named` is the format that the file's name stands for.
    fn file(
        &mut self,
        file: &mut dyn Read,
        length: Option<u64>,
        named: Option<Format>,
        listener: &mut Listener<'_>,
    ) -> Result<Format, ReadError> {
        let mut start = Vec::new();
        file.take(8).read_to_end(&mut start)?;
        let is_zip = start.starts_with(ZIP);
        if (is_zip && self.is_in_zip) || OTHER_ARCHIVES.iter().any(|mark| start.starts_with(mark)) {
            return Err(ReadError::Archive);
        }
        if is_zip || self.keeps_all {
            Limit::Bytes.check(length.unwrap_or(0).try_into().unwrap_or(usize::MAX))?;
        }
        if is_zip {
            file.take(limits::BYTES as u64).read_to_end(&mut start)?;
            Limit::Bytes.check(start.len())?;
            self.is_in_zip = true;
            let format = self.zip(&start, listener);
            self.is_in_zip = false;
            return format;
        }
        let mut source = Source::new(start.as_slice().chain(file), &start);
        let format = Job {
            source: &mut source,
            games: Collection::new(self.jury.given),
            meter: Meter::new(&mut |progress| listener(progress), length),
            keeps_all: self.keeps_all,
            receiver: &mut |found| self.take(found),
        }
        .run(named);
        self.unpacked = self.unpacked.saturating_add(source.unpacked);
        format
    }

    fn folder(&mut self, folder: &Path, listener: &mut Listener<'_>) -> Result<Format, ReadError> {
        let name_of = |path: &Path| {
            let parts = path.strip_prefix(folder).unwrap_or(path).iter();
            parts.map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/")
        };
        let (walk, mut files) = (WalkDir::new(folder).min_depth(1).sort_by_file_name(), Vec::new());
        for entry in walk.into_iter().filter_entry(|e| !is_hidden(&e.file_name().to_string_lossy()))
        {
            listener(Progress::default()).continue_value().ok_or(ReadError::Cancelled)?;
            match entry {
                // A link to a file is followed. One to a folder is not, and a pipe is never opened.
                Ok(entry) => {
                    let metadata = entry.path().metadata().ok().filter(|found| found.is_file());
                    files.extend(metadata.map(|metadata| (entry.into_path(), metadata.len())));
                }
                Err(error) => {
                    let name = error.path().map(name_of).unwrap_or_default();
                    self.give_up(name, io::Error::from(error).into());
                }
            }
        }
        let (total, mut done) = (files.iter().map(|(_, length)| length).sum(), 0);
        for (path, length) in files {
            let read = |walk: &mut Self, listener: &mut Listener<'_>| walk.open(&path, listener);
            self.read_member(name_of(&path), done..done + length, total, listener, read)?;
            done += length;
        }
        Ok(Format::Bundle)
    }

    fn zip(&mut self, bytes: &[u8], listener: &mut Listener<'_>) -> Result<Format, ReadError> {
        let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(zip_error)?;
        let mut members = Vec::new();
        for index in 0..zip.len() {
            let member = zip.by_index_raw(index).map_err(zip_error)?;
            let name = decode_text(member.name_raw()).replace('\\', "/");
            if !member.is_dir() && !name.split('/').any(is_hidden) {
                members.push((name, index, member.size()));
            }
        }
        members.sort();
        let total = members.iter().fold(0, |total: u64, member| total.saturating_add(member.2));
        Limit::check_packing(total, bytes.len() as u64)?;
        let (before, mut done) = (self.unpacked, 0);
        for (name, index, length) in members {
            let named = Format::of_name(&name);
            self.read_member(name, done..done + length, total, listener, |walk, listener| {
                // A member cannot unpack to more than the size that was checked.
                let mut member = zip.by_index(index).map_err(zip_error)?.take(length + 1);
                walk.file(&mut member, Some(length), named, listener)
            })?;
            done += length;
            // A member may itself be gzipped.
            Limit::check_packing((self.unpacked - before) as u64, bytes.len() as u64)?;
        }
        Ok(Format::Bundle)
    }

    /// Reads one file of many, which holds the bytes `span` of their `total`.
    fn read_member(
        &mut self,
        name: String,
        span: Range<u64>,
        total: u64,
        listener: &mut Listener<'_>,
        read: impl FnOnce(&mut Self, &mut Listener<'_>) -> Result<Format, ReadError>,
    ) -> Result<(), ReadError> {
        let name = self.member.as_ref().map_or(name.clone(), |outer| format!("{outer}/{name}"));
        let outer = self.member.replace(name.clone());
        let outcome = read(self, &mut |inner: Progress| {
            let share = (span.end - span.start) as f32 * inner.fraction().unwrap_or(0.0);
            listener(Progress { done: span.end.min(span.start + share as u64), total: Some(total) })
        });
        self.member = outer;
        match outcome {
            Ok(_) => {}
            Err(ReadError::Cancelled) => return Err(ReadError::Cancelled),
            Err(error) => self.give_up(name, error),
        }
        self.check_limits()
    }

    fn give_up(&mut self, file: String, error: ReadError) {
        if matches!(error, ReadError::UnknownFormat) && file.ends_with(PROGRESS_FILE) {
            return;
        }
        let is_other_game = matches!(error, ReadError::OtherGame(_));
        if is_other_game || (error.is_damage() && Format::of_name(&file).is_none()) {
            self.passed_over += 1;
        } else {
            self.unread.push(file.clone());
            self.warnings.add(None, Problem::Unread { file, reason: Cause(error.into()) });
        }
    }

    fn take(&mut self, found: Found) -> Result<(), ReadError> {
        let is_cut_off = match &found {
            Found::Game(_, problems, _) => problems.contains(&Problem::Truncated),
            Found::Problem(problem) => *problem == Problem::Truncated,
        };
        if is_cut_off && self.unread.last() != self.member.as_ref() {
            self.unread.extend(self.member.clone());
        }
        match found {
            Found::Problem(problem) => {
                self.warnings.add(None, problem.within(self.member.as_deref()))
            }
            Found::Game(record, problems, usual) => {
                (self.games, self.nodes) = (self.games + 1, self.nodes + record.node_count() - 1);
                self.check_limits()?;
                let (number, file) = (self.games, self.member.clone());
                self.jury.hear(Entry { number, file, record, problems }, usual)?;
            }
        }
        Ok(())
    }

    fn check_limits(&self) -> Result<(), ReadError> {
        if self.keeps_all {
            Limit::Bytes.check(self.unpacked)?;
            Limit::Games.check(self.games)?;
            Limit::Nodes.check(self.nodes)?;
        }
        Ok(())
    }
}

/// Whether a system or a tool, and not the player, put a file of this name there.
fn is_hidden(name: &str) -> bool {
    (name.starts_with('.') && !matches!(name, "." | "..")) || name == "__MACOSX"
}

fn zip_error(error: ZipError) -> ReadError {
    if let ZipError::InvalidArchive(_) = error { ReadError::Truncated } else { ReadError::Archive }
}

/// Why a zip or a folder gave no game: the first of its files' reasons that says more than that.
fn cause_of_nothing(problems: impl Iterator<Item = Problem>) -> ReadError {
    let mut reasons = problems.filter_map(|problem| {
        let Problem::Unread { reason: Cause(reason), .. } = problem else { return None };
        std::sync::Arc::into_inner(reason)
    });
    reasons.find(|reason| !reason.is_damage()).unwrap_or(ReadError::UnknownFormat)
}
