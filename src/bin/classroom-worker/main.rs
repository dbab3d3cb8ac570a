//! The classroom's Web Worker, which holds the Java compiler and machine. `src/worker.js` calls it. Test packs carry
//! this same module, and `grade.mjs` calls it there.

#[cfg(target_arch = "wasm32")]
mod pack;

fn main() {
    #[cfg(target_arch = "wasm32")]
    console_error_panic_hook::set_once();
}

#[cfg(target_arch = "wasm32")]
mod exports {
    use std::cell::RefCell;

    use sameseed_base::job::{FileJob, Job, decode, encode, run_encoded};
    use sameseed_classroom::{
        assignment::{CheckProgram, OpenAssignment},
        batch::CheckClass,
        calls::ReplayCalls,
        course::{OpenUnit, PackUnit, WriteUnit},
        diagnosis::Diagnose,
        draft::{ImportAssignment, MakeAssignment, ReadDraft, ReviewDraft, UpgradeDraft, WriteDraft},
        marks::{MarkWork, WriteFeedback},
        output_files::{OutputFile, ReadUploads},
        pack::WritePack,
        playground::{OpenFiles, PackProgram, Session, Step, UnpackProgram, WriteStarter, ZipProgram},
        storage::{ReadBackup, WriteBackup},
        submissions::{FillGradebook, OpenClass, TakeFiles},
    };
    use sameseed_labs::{CompleteRun, DrawPicture, WholeText, experiment::Experiment};
    use wasm_bindgen::prelude::*;

    thread_local! {
        static SESSION: RefCell<Session> = RefCell::default();
    }

    #[wasm_bindgen]
    pub fn run_job(name: &str, job: &[u8], report_progress: &js_sys::Function) -> Vec<u8> {
        let progress = &mut |share: f64| _ = report_progress.call1(&JsValue::NULL, &share.into());
        match name {
            CompleteRun::NAME => run_encoded::<CompleteRun>(job, progress),
            DrawPicture::NAME => run_encoded::<DrawPicture>(job, progress),
            ReplayCalls::NAME => run_encoded::<ReplayCalls>(job, progress),
            Experiment::NAME => run_encoded::<Experiment>(job, progress),
            OutputFile::NAME => run_encoded::<OutputFile>(job, progress),
            ReadUploads::NAME => run_encoded::<ReadUploads>(job, progress),
            CheckClass::NAME => run_encoded::<CheckClass>(job, progress),
            TakeFiles::NAME => run_encoded::<TakeFiles>(job, progress),
            OpenClass::NAME => run_encoded::<OpenClass>(job, progress),
            FillGradebook::NAME => run_encoded::<FillGradebook>(job, progress),
            OpenAssignment::NAME => run_encoded::<OpenAssignment>(job, progress),
            CheckProgram::NAME => run_encoded::<CheckProgram>(job, progress),
            Diagnose::NAME => run_encoded::<Diagnose>(job, progress),
            MakeAssignment::NAME => run_encoded::<MakeAssignment>(job, progress),
            ImportAssignment::NAME => run_encoded::<ImportAssignment>(job, progress),
            ReviewDraft::NAME => run_encoded::<ReviewDraft>(job, progress),
            ReadDraft::NAME => run_encoded::<ReadDraft>(job, progress),
            MarkWork::NAME => run_encoded::<MarkWork>(job, progress),
            UpgradeDraft::NAME => run_encoded::<UpgradeDraft>(job, progress),
            PackUnit::NAME => run_encoded::<PackUnit>(job, progress),
            OpenUnit::NAME => run_encoded::<OpenUnit>(job, progress),
            ReadBackup::NAME => run_encoded::<ReadBackup>(job, progress),
            OpenFiles::NAME => run_encoded::<OpenFiles>(job, progress),
            PackProgram::NAME => run_encoded::<PackProgram>(job, progress),
            UnpackProgram::NAME => run_encoded::<UnpackProgram>(job, progress),
            WriteStarter::NAME => run_encoded::<WriteStarter>(job, progress),
            Step::NAME => {
                encode(&SESSION.with_borrow_mut(|session| session.step(decode(job), &js_sys::Date::now)))
            }
            ZipProgram::NAME => decode::<ZipProgram>(job).write(),
            WholeText::NAME => decode::<WholeText>(job).write(),
            WriteDraft::NAME => decode::<WriteDraft>(job).write(),
            WriteFeedback::NAME => decode::<WriteFeedback>(job).write(),
            WriteUnit::NAME => decode::<WriteUnit>(job).write(),
            WriteBackup::NAME => decode::<WriteBackup>(job).write(),
            WritePack::NAME => decode::<WritePack>(job).write(),
            _ => panic!("there is no job called {name}"),
        }
    }
}
