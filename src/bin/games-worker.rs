//! The games' Web Worker, which works out hints and reviews, and reads pasted lists. `src/worker.js` calls it.

fn main() {
    #[cfg(target_arch = "wasm32")]
    {
        console_error_panic_hook::set_once();
        sameseed_games::decomposition::provide(|text| js_sys::JsString::from(text).normalize("NFD").into());
        sameseed_games::words::load_built_in();
    }
}

#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn run_job(name: &str, job: &[u8]) -> Vec<u8> {
    use sameseed_base::job::{Job, run_encoded};
    use sameseed_games::{AskHint, AskPreview, AskReview};

    match name {
        AskHint::NAME => run_encoded::<AskHint>(job, &mut |_| ()),
        AskReview::NAME => run_encoded::<AskReview>(job, &mut |_| ()),
        AskPreview::NAME => run_encoded::<AskPreview>(job, &mut |_| ()),
        _ => panic!("there is no job called {name}"),
    }
}
