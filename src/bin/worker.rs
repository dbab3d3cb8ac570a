//! The Web Worker's module, which links the engine and no interface. `public/worker/start.js` calls it.

fn main() {
    #[cfg(target_arch = "wasm32")]
    console_error_panic_hook::set_once();
}

#[cfg(target_arch = "wasm32")]
mod exports {
    use std::cell::RefCell;

    use sameseed_base::job::{FileJob, Job, Progress, decode, encode};
    use sameseed_classroom::{
        Output,
        assignment::{
            CheckProgram, OpenAssignment,
            draft::{MakeAssignment, ReadDraft, ReviewDraft, WriteDraft},
        },
        batch::CheckClass,
        calls::ReplayCalls,
        diagnosis::Diagnose,
        intake::ReadUploads,
        marks::{MarkWork, PackClass, UnpackClass, WriteFeedback},
        pack::WritePack,
        playground::{OpenFiles, PackProgram, Session, Step, UnpackProgram, WriteStarter, ZipProgram},
        submissions::{FillGradebook, ReadClass},
    };
    use sameseed_games::{AskHint, AskReview};
    use sameseed_labs::{CompleteRun, DrawPicture, WholeText, experiment::Experiment};
    use wasm_bindgen::prelude::*;

    thread_local! {
        static SESSION: RefCell<Session> = RefCell::default();
    }

    #[wasm_bindgen]
    pub fn run_job(name: &str, job: &[u8], report_progress: &js_sys::Function) -> Vec<u8> {
        let progress = &mut |share: f64| _ = report_progress.call1(&JsValue::NULL, &share.into());
        match name {
            AskHint::NAME => run::<AskHint>(job, progress),
            AskReview::NAME => run::<AskReview>(job, progress),
            CompleteRun::NAME => run::<CompleteRun>(job, progress),
            DrawPicture::NAME => run::<DrawPicture>(job, progress),
            ReplayCalls::NAME => run::<ReplayCalls>(job, progress),
            Experiment::NAME => run::<Experiment>(job, progress),
            Output::NAME => run::<Output>(job, progress),
            ReadUploads::NAME => run::<ReadUploads>(job, progress),
            CheckClass::NAME => run::<CheckClass>(job, progress),
            ReadClass::NAME => run::<ReadClass>(job, progress),
            FillGradebook::NAME => run::<FillGradebook>(job, progress),
            OpenAssignment::NAME => run::<OpenAssignment>(job, progress),
            CheckProgram::NAME => run::<CheckProgram>(job, progress),
            Diagnose::NAME => run::<Diagnose>(job, progress),
            MakeAssignment::NAME => run::<MakeAssignment>(job, progress),
            ReviewDraft::NAME => run::<ReviewDraft>(job, progress),
            ReadDraft::NAME => run::<ReadDraft>(job, progress),
            MarkWork::NAME => run::<MarkWork>(job, progress),
            PackClass::NAME => run::<PackClass>(job, progress),
            UnpackClass::NAME => run::<UnpackClass>(job, progress),
            OpenFiles::NAME => run::<OpenFiles>(job, progress),
            PackProgram::NAME => run::<PackProgram>(job, progress),
            UnpackProgram::NAME => run::<UnpackProgram>(job, progress),
            WriteStarter::NAME => run::<WriteStarter>(job, progress),
            Step::NAME => {
                encode(&SESSION.with_borrow_mut(|session| session.step(decode(job), &js_sys::Date::now)))
            }
            ZipProgram::NAME => decode::<ZipProgram>(job).write(),
            WholeText::NAME => decode::<WholeText>(job).write(),
            WriteDraft::NAME => decode::<WriteDraft>(job).write(),
            WriteFeedback::NAME => decode::<WriteFeedback>(job).write(),
            WritePack::NAME => decode::<WritePack>(job).write(),
            _ => panic!("there is no job called {name}"),
        }
    }

    fn run<J: Job>(job: &[u8], progress: Progress) -> Vec<u8> {
        encode(&decode::<J>(job).run(progress))
    }
}
