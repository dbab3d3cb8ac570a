//! Compiles many versions of a program quickly. Most of the work is the library, which they share.

use std::rc::Rc;

use sameseed_compiler::{check::Checker, source::SourceFile};

use crate::{Program, library::LIBRARY, link::Linker};

/// Earlier versions stay in the image, so the image is discarded after this many.
const MAX_VERSIONS: usize = 100;

#[derive(Default)]
pub struct Recompiler {
    linker: Option<Linker>,
    versions: usize,
}

impl Recompiler {
    /// Compiles `files`, and lends the program to `work`. Returns `None` if it is refused, or if `work` keeps
    /// a clone of it.
    pub fn with<T>(&mut self, files: &[SourceFile], work: impl FnOnce(&Program) -> T) -> Option<T> {
        self.versions += 1;
        let kept = self.linker.take().filter(|_| !self.versions.is_multiple_of(MAX_VERSIONS));
        let is_new = kept.is_none();
        let mut linker = kept.unwrap_or_else(|| Linker::new(Checker::new(LIBRARY), false));
        let Some(entry) = linker.checker.check_another(files) else {
            self.linker = Some(linker);
            return None;
        };
        linker.add_program(entry);
        // Reflection lists every class that is not in the library, so it cannot share an image with other versions.
        let uses_reflection = !linker.image.entries.is_empty();
        if uses_reflection && !is_new {
            return self.with(files, work);
        }
        if !linker.checker.diagnostics.is_empty() {
            return None;
        }
        linker.image.file_names = files.iter().map(|file| file.name.clone()).collect();
        let tables = linker.resolve();
        let program = Program(Rc::new(std::mem::take(&mut linker.image)));
        let result = work(&program);
        linker.image = Rc::into_inner(program.0)?;
        linker.reopen(tables);
        self.linker = Some(linker).filter(|_| !uses_reflection);
        Some(result)
    }
}
