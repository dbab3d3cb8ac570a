//! Compiles many programs quickly. Most of the work is the library, which they share.
//!
//! The checked library is kept whole. Of the linked library, only the base is kept, so each image is exactly the
//! one that [`compile_with`](crate::compile_with) would make.

use std::rc::Rc;

use sameseed_compiler::{check::Checker, source::SourceFile};

use crate::{
    Options, Program, Refusal,
    compile::{check, link},
    library::LIBRARY,
    link::Linker,
};

/// The declarations of earlier programs stay in the checker, so it is discarded after this much source.
const MAX_SOURCE_BYTES: usize = 4 << 20;

#[derive(Default)]
pub struct Recompiler {
    shared: Option<Shared>,
}

struct Shared {
    checker: Checker,
    /// Each base with its launcher. Tests need a base for each combination of JUnit's parts, which are few.
    bases: Vec<(Option<&'static str>, Linker<()>)>,
    source_bytes: usize,
}

impl Recompiler {
    /// Compiles `files` as [`compile_with`](crate::compile_with) does, but without warnings, and lends the program
    /// to `work`.
    pub fn with<T>(
        &mut self,
        files: &[SourceFile],
        options: Options,
        work: impl FnOnce(&Program) -> T,
    ) -> Result<T, Refusal> {
        self.compile(files, options).map(|program| work(&program))
    }

    fn compile(&mut self, files: &[SourceFile], options: Options) -> Result<Program, Refusal> {
        let kept = self.shared.take().filter(|shared| shared.source_bytes < MAX_SOURCE_BYTES);
        let mut shared = kept.unwrap_or_else(|| Shared {
            checker: Checker::new(LIBRARY),
            bases: Vec::new(),
            source_bytes: 0,
        });
        shared.source_bytes += files.iter().map(|file| file.text.len()).sum::<usize>();
        let entry = match check(&mut shared.checker, files, options) {
            Ok(entry) => entry,
            Err(refusal) => {
                // A limit may have been reached in the middle of a library class, which would stay half checked.
                self.shared = (!refusal.is_unsupported()).then_some(shared);
                return Err(refusal);
            }
        };
        let launcher = options.start.launcher();
        let kept =
            shared.bases.iter().find(|(own, base)| *own == launcher && base.suits(&shared.checker.model));
        let (base, checker) = match kept {
            Some((_, base)) => (base.clone(), shared.checker),
            None => {
                let (base, checker) = Linker::base(shared.checker, launcher).replace_checker(());
                shared.bases.push((launcher, base.clone()));
                (base, checker)
            }
        };
        let (linker, ()) = base.replace_checker(checker);
        let Linker { checker, image, .. } = link(linker, entry, files, options)?;
        self.shared = Some(Shared { checker, ..shared });
        Ok(Program(Rc::new(image)))
    }
}
