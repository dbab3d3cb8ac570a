//! A run's folder, which is in memory. It behaves as a folder on Linux does, and no path leads to a real disk.

use std::{cell::RefCell, collections::BTreeMap, fmt, rc::Rc};

use serde::{Deserialize, Serialize};

/// The most bytes in all of a folder's files.
pub const MAX_FOLDER_BYTES: usize = 16 << 20;
/// The most files and folders in a run's folder.
pub const MAX_FOLDER_ENTRIES: usize = 1000;
/// The absolute path of a run's folder. Nothing else is in the root, and nothing can be made there.
pub const HOME: &str = "/program";
const MAX_NAME_BYTES: usize = 255;
const MAX_PATH_BYTES: usize = 4095;

/// A file that a program is given, or has written.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DataFile {
    /// A path inside the run's folder, such as `data/scores.txt`.
    pub name: String,
    pub bytes: Vec<u8>,
}

/// Why an operation on the folder failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FolderError {
    Missing,
    Exists,
    IsDirectory,
    NotDirectory,
    NotEmpty,
    Outside,
    NameTooLong,
    Invalid,
    /// The folder is at one of its limits.
    Full,
}

/// These are Linux's own words, which Java's exceptions repeat.
impl fmt::Display for FolderError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::Missing => "No such file or directory",
            Self::Exists => "File exists",
            Self::IsDirectory => "Is a directory",
            Self::NotDirectory => "Not a directory",
            Self::NotEmpty => "Directory not empty",
            Self::Outside => "Permission denied",
            Self::NameTooLong => "File name too long",
            Self::Invalid => "Invalid argument",
            Self::Full => "No space left on device",
        })
    }
}

type Result<T> = std::result::Result<T, FolderError>;

/// A file's content. An open stream shares it, and so keeps working after the file is renamed or deleted.
#[derive(Clone, Default)]
pub struct Content {
    pub bytes: Vec<u8>,
    is_changed: bool,
}

pub type SharedContent = Rc<RefCell<Content>>;

#[derive(Clone)]
pub enum Node {
    Directory,
    File(SharedContent),
}

#[derive(Clone)]
pub struct Folder {
    /// The keys are absolute paths, and the root's is empty.
    nodes: BTreeMap<String, Node>,
    /// A file that was deleted while it was open still counts.
    bytes: usize,
}

impl Default for Folder {
    fn default() -> Self {
        Self { nodes: ["", HOME].map(|path| (path.into(), Node::Directory)).into(), bytes: 0 }
    }
}

impl Folder {
    /// Puts a file in the folder before a run, with any folders that its name needs.
    pub fn add(&mut self, name: &str, bytes: &[u8]) -> Result<()> {
        for (end, _) in name.match_indices('/') {
            if self.node(&name[..end]).is_err() {
                self.create(&name[..end], Node::Directory)?;
            }
        }
        let content = self.open_to_write(name, true)?;
        self.write(&content, 0, bytes)?;
        content.borrow_mut().is_changed = false;
        Ok(())
    }

    /// The files that were made, written or renamed, in the order of their names.
    pub fn changed_files(&self) -> Vec<DataFile> {
        let changed = |(path, node): (&String, &Node)| match node {
            Node::File(content) if content.borrow().is_changed => {
                Some(DataFile { name: path[HOME.len() + 1..].into(), bytes: content.borrow().bytes.clone() })
            }
            _ => None,
        };
        self.nodes.iter().filter_map(changed).collect()
    }

    /// The absolute form of a path. Every folder on the way must exist.
    fn resolve(&self, path: &str) -> Result<String> {
        if path.len() > MAX_PATH_BYTES {
            return Err(FolderError::NameTooLong);
        }
        let mut resolved = String::from(if path.starts_with('/') { "" } else { HOME });
        for name in path.split('/').filter(|name| !name.is_empty()) {
            if let Node::File(_) = self.nodes.get(&resolved).ok_or(FolderError::Missing)? {
                return Err(FolderError::NotDirectory);
            }
            match name {
                "." => {}
                ".." => resolved.truncate(resolved.rfind('/').unwrap_or(0)),
                _ if name.len() > MAX_NAME_BYTES || resolved.len() + name.len() > MAX_PATH_BYTES => {
                    return Err(FolderError::NameTooLong);
                }
                _ => resolved.extend(["/", name]),
            }
        }
        Ok(resolved)
    }

    /// Whether a path leads out of the folder, or looks as if it was meant to on Windows.
    pub fn is_outside(&self, path: &str) -> bool {
        let has_drive = path.get(1..3).is_some_and(|start| start == ":\\" || start == ":/");
        let is_elsewhere = path.starts_with('/') && !path.starts_with(HOME) || path.starts_with("../");
        has_drive || self.resolve(path).map_or(is_elsewhere, |path| path != HOME && !is_under(&path, HOME))
    }

    pub fn node(&self, path: &str) -> Result<&Node> {
        self.nodes.get(&self.resolve(path)?).ok_or(FolderError::Missing)
    }

    /// The names in a directory, in sorted order.
    pub fn list(&self, path: &str) -> Result<Vec<&str>> {
        let Node::Directory = self.node(path)? else { return Err(FolderError::NotDirectory) };
        let start = self.resolve(path)? + "/";
        Ok(self
            .nodes
            .keys()
            .filter_map(|path| path.strip_prefix(&start))
            .filter(|name| !name.contains('/'))
            .collect())
    }

    pub fn contents_mut(&mut self) -> impl Iterator<Item = &mut SharedContent> {
        self.nodes
            .values_mut()
            .filter_map(|node| if let Node::File(content) = node { Some(content) } else { None })
    }

    pub fn bytes(&self) -> usize {
        self.bytes
    }

    pub fn entry_count(&self) -> usize {
        self.nodes.len() - 2
    }

    pub fn create(&mut self, path: &str, node: Node) -> Result<()> {
        let path = self.resolve(path)?;
        if self.nodes.contains_key(&path) {
            return Err(FolderError::Exists);
        }
        require_inside(&path)?;
        if self.entry_count() >= MAX_FOLDER_ENTRIES {
            return Err(FolderError::Full);
        }
        mark_changed(&node);
        self.nodes.insert(path, node);
        Ok(())
    }

    pub fn open(&self, path: &str) -> Result<SharedContent> {
        match self.node(path)? {
            Node::File(content) => Ok(content.clone()),
            Node::Directory => Err(FolderError::IsDirectory),
        }
    }

    /// Makes the file if it is missing.
    pub fn open_to_write(&mut self, path: &str, truncates: bool) -> Result<SharedContent> {
        if self.node(path).is_err() {
            self.create(path, Node::File(SharedContent::default()))?;
        }
        let content = self.open(path)?;
        if truncates {
            self.bytes -= content.replace(Content { bytes: Vec::new(), is_changed: true }).bytes.len();
        }
        Ok(content)
    }

    /// Writes at an offset. A gap before it is filled with zeros.
    pub fn write(&mut self, content: &SharedContent, offset: usize, bytes: &[u8]) -> Result<()> {
        let mut content = content.borrow_mut();
        let end = offset.saturating_add(bytes.len());
        let growth = end.saturating_sub(content.bytes.len());
        if growth > MAX_FOLDER_BYTES - self.bytes {
            return Err(FolderError::Full);
        }
        self.bytes += growth;
        if growth > 0 {
            content.bytes.resize(end, 0);
        }
        content.bytes[offset..end].copy_from_slice(bytes);
        content.is_changed = true;
        Ok(())
    }

    pub fn resize(&mut self, content: &SharedContent, length: usize) -> Result<()> {
        self.write(content, length, &[])?;
        let bytes = &mut content.borrow_mut().bytes;
        self.bytes -= bytes.len() - length;
        bytes.truncate(length);
        bytes.shrink_to_fit();
        Ok(())
    }

    pub fn delete(&mut self, path: &str) -> Result<()> {
        self.node(path)?;
        let path = self.resolve(path)?;
        require_inside(&path)?;
        if self.list(&path).is_ok_and(|names| !names.is_empty()) {
            return Err(FolderError::NotEmpty);
        }
        if let Some(Node::File(content)) = self.nodes.remove(&path) {
            self.bytes -= Rc::into_inner(content).map_or(0, |content| content.into_inner().bytes.len());
        }
        Ok(())
    }

    /// Replaces a file, or an empty directory, that has the new name.
    pub fn rename(&mut self, from: &str, to: &str) -> Result<()> {
        let is_directory = matches!(self.node(from)?, Node::Directory);
        let (from, to) = (self.resolve(from)?, self.resolve(to)?);
        require_inside(&from).and(require_inside(&to))?;
        match self.nodes.get(&to) {
            _ if from == to => return Ok(()),
            _ if is_under(&to, &from) => return Err(FolderError::Invalid),
            Some(Node::Directory) if !is_directory => return Err(FolderError::IsDirectory),
            Some(Node::File(_)) if is_directory => return Err(FolderError::NotDirectory),
            Some(_) => self.delete(&to)?,
            None => {}
        }
        for (path, node) in std::mem::take(&mut self.nodes) {
            let is_moved = path == from || is_under(&path, &from);
            if is_moved {
                mark_changed(&node);
            }
            self.nodes.insert(if is_moved { format!("{to}{}", &path[from.len()..]) } else { path }, node);
        }
        Ok(())
    }
}

fn mark_changed(node: &Node) {
    if let Node::File(content) = node {
        content.borrow_mut().is_changed = true;
    }
}

fn is_under(path: &str, directory: &str) -> bool {
    path.strip_prefix(directory).is_some_and(|rest| rest.starts_with('/'))
}

fn require_inside(path: &str) -> Result<()> {
    if is_under(path, HOME) { Ok(()) } else { Err(FolderError::Outside) }
}
