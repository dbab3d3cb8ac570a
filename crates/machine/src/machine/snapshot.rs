//! Copies of a run, each of which can go on by itself.

use std::{cell::RefCell, collections::HashMap, rc::Rc};

use super::Machine;
use crate::{folder::SharedContent, heap::Data};

impl Machine {
    /// Use this and not `clone`, whose copy would share the content of the files.
    pub fn snapshot(&self) -> Self {
        let (mut copy, mut contents) = (self.clone(), HashMap::new());
        // A file and the streams that have it open go on sharing one content.
        let mut separate = |content: &mut SharedContent| {
            let new = || Rc::new(RefCell::new(content.borrow().clone()));
            *content = contents.entry(Rc::as_ptr(content)).or_insert_with(new).clone();
        };
        copy.folder.contents_mut().for_each(&mut separate);
        for data in copy.heap.all_data_mut() {
            if let Data::State(state) = data {
                state.open_file().map(&mut separate);
            }
        }
        copy
    }

    /// About how much memory a snapshot takes.
    pub fn snapshot_bytes(&self) -> usize {
        self.heap.used_bytes() as usize
            + size_of_val(&self.stack[..])
            + self.folder.bytes()
            + self.input().len()
    }
}
