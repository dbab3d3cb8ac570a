//! The natives of `Disk`, through which every class that uses files reaches the run's folder.

use crate::{
    FolderError, Limit,
    folder::{Node, SharedContent},
    library::lang::bounds,
    native::{Exception, Interrupt, Machine, Natives, Ref, Result, State, Text},
};

// The modes in `Disk.java`.
const READ: i32 = 0;
const TRUNCATE: i32 = 1;
const APPEND: i32 = 2;

/// An open file.
#[derive(Clone)]
struct Handle {
    /// It is empty once the file is closed.
    content: SharedContent,
    position: usize,
    appends: bool,
    /// Its key among the machine's open writers.
    writer: Option<u32>,
}

impl State for Handle {
    fn open_file(&mut self) -> Option<&mut SharedContent> {
        Some(&mut self.content)
    }
}

pub fn bind(natives: &mut Natives) {
    natives.bind("kind(String)", |machine: &mut Machine, path: Text| {
        let path = noted(machine, &path)?;
        Result::Ok(machine.folder.node(&path).map_or(0, |node| if let Node::File(_) = node { 1 } else { 2 }))
    });
    natives.bind("problem(String)", |machine: &mut Machine, path: Text| {
        let path = noted(machine, &path)?;
        described(machine.folder.node(&path).map(drop))
    });
    natives.bind("size(String)", |machine: &mut Machine, path: Text| {
        let path = noted(machine, &path)?;
        Result::Ok(machine.folder.open(&path).map_or(0, |content| content.borrow().bytes.len() as i64))
    });
    natives.bind("list(String)", |machine: &mut Machine, path: Text| {
        let path = searched(machine, &path)?;
        Result::Ok(
            machine
                .folder
                .list(&path)
                .ok()
                .map(|names| names.into_iter().map(Text::from).collect::<Vec<_>>()),
        )
    });
    natives.bind("create(String,boolean)", |machine: &mut Machine, path: Text, is_directory: bool| {
        let path = noted(machine, &path)?;
        described(
            machine.folder.create(
                &path,
                if is_directory { Node::Directory } else { Node::File(SharedContent::default()) },
            ),
        )
    });
    natives.bind("delete(String)", |machine: &mut Machine, path: Text| {
        let path = searched(machine, &path)?;
        described(machine.folder.delete(&path))
    });
    natives.bind("rename(String,String)", |machine: &mut Machine, from: Text, to: Text| {
        let (from, to) = (searched(machine, &from)?, searched(machine, &to)?);
        described(machine.folder.rename(&from, &to))
    });
    bind_handles(natives);
}

fn bind_handles(natives: &mut Natives) {
    natives.bind("open(String,int)", open);
    natives.bind("read(byte[],int,int)", read);
    natives.bind("write(byte[],int,int)", write);
    natives.bind("length()", |machine: &mut Machine, this: Ref| {
        machine.state(this).map(|handle: &Handle| handle.content.borrow().bytes.len() as i64)
    });
    natives.bind("position()", |machine: &mut Machine, this: Ref| {
        machine.state(this).map(|handle: &Handle| handle.position as i64)
    });
    natives.bind("seek(long)", |machine: &mut Machine, this: Ref, position: i64| {
        machine
            .state_mut(this)
            .map(|handle: &mut Handle| handle.position = position.clamp(0, i32::MAX.into()) as usize)
    });
    natives.bind("resize(long)", |machine: &mut Machine, this: Ref, length: i64| {
        let length = length.min(i32::MAX.into()) as usize;
        let handle = machine.state_mut::<Handle>(this)?;
        handle.position = handle.position.min(length);
        let content = handle.content.clone();
        machine.burn(length);
        described(machine.folder.resize(&content, length)).map(drop)
    });
    natives.bind("noteHeld(int)", |machine: &mut Machine, this: Ref, change: i32| -> Result<()> {
        let writer = machine.state::<Handle>(this)?.writer;
        if let Some((_, holders)) = writer.and_then(|writer| machine.open_writers.get_mut(&writer)) {
            *holders += change;
        }
        Ok(())
    });
    natives.bind("release()", |machine: &mut Machine, this: Ref| -> Result<()> {
        let handle = machine.state_mut::<Handle>(this)?;
        handle.content = SharedContent::default();
        handle.writer.take().map(|writer| machine.open_writers.remove(&writer));
        Ok(())
    });
}

/// Converts a path, burns fuel for following it, and warns if it leads out of the folder.
fn noted(machine: &mut Machine, path: &Text) -> Result<String> {
    if machine.refuses_files {
        return Err(Interrupt::Unsupported(
            "A program that uses files can be run here, but not checked.".into(),
        ));
    }
    let path = path.to_string();
    machine.burn(64 * path.len());
    if machine.folder.is_outside(&path) {
        machine.warn_of_outside_path();
    }
    Ok(path)
}

/// Like [`noted`], for an operation that looks at every entry of the folder.
fn searched(machine: &mut Machine, path: &Text) -> Result<String> {
    machine.burn(64 * machine.folder.entry_count());
    noted(machine, path)
}

/// The reason for a failure, as Linux words it. `PrintWriter` hides exceptions, so a full folder stops the run instead.
fn described(result: std::result::Result<(), FolderError>) -> Result<Option<String>> {
    match result {
        Err(FolderError::Full) => Err(Interrupt::Limit(Limit::Files)),
        result => Ok(result.err().map(|error| error.to_string())),
    }
}

fn open(machine: &mut Machine, this: Ref, path: Text, mode: i32) -> Result<Option<String>> {
    /// Writers after this many are not watched, so that a loop which opens them cannot fill the host's memory.
    const MAX_WATCHED: usize = 10_000;
    let path = noted(machine, &path)?;
    let opened = match mode {
        _ if path.is_empty() => Err(FolderError::Missing),
        READ => machine.folder.open(&path),
        _ => machine.folder.open_to_write(&path, mode == TRUNCATE),
    };
    let content = match opened {
        Ok(content) => content,
        Err(error) => return described(Err(error)),
    };
    let writer = (mode != READ && machine.open_writers.len() < MAX_WATCHED).then(|| {
        let key = machine.open_writers.last_key_value().map_or(0, |(last, _)| last.wrapping_add(1));
        machine.open_writers.insert(key, (machine.place(), 0));
        key
    });
    machine.set_state(this, Handle { content, position: 0, appends: mode == APPEND, writer }).map(|()| None)
}

fn read(machine: &mut Machine, this: Ref, array: Ref, offset: i32, count: i32) -> Result<i32> {
    let range =
        bounds::counted(offset, count, machine.array::<i8>(array)?.len(), Exception::IndexOutOfBounds)?;
    let handle = machine.state_mut::<Handle>(this)?;
    let content = handle.content.clone();
    let content = content.borrow();
    let rest = content.bytes.get(handle.position..).unwrap_or_default();
    let taken = rest.len().min(range.len());
    handle.position += taken;
    machine.array_mut::<i8>(array)?[range].iter_mut().zip(rest).for_each(|(to, &byte)| *to = byte as i8);
    machine.burn(taken);
    Ok(if taken == 0 && count > 0 { -1 } else { taken as i32 })
}

fn write(machine: &mut Machine, this: Ref, array: Ref, offset: i32, count: i32) -> Result<()> {
    let array = machine.array::<i8>(array)?;
    let bytes: Vec<_> = array[bounds::counted(offset, count, array.len(), Exception::IndexOutOfBounds)?]
        .iter()
        .map(|&byte| byte as u8)
        .collect();
    let handle = machine.state_mut::<Handle>(this)?;
    let content = handle.content.clone();
    let length = content.borrow().bytes.len();
    let start = if handle.appends { length } else { handle.position };
    handle.position = start + bytes.len();
    machine.burn(bytes.len() + start.saturating_sub(length));
    described(machine.folder.write(&content, start, &bytes)).map(drop)
}
