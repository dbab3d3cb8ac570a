//! The entry point for a pack's `grade.mjs`, whose `host` object is the other end of [`NodeHost`].

use sameseed_classroom::pack::command::{self, Executed, Execution, Host, User};
use wasm_bindgen::prelude::*;

/// Runs the command, and returns its exit status.
#[wasm_bindgen]
pub fn grade(arguments: Vec<String>, host: NodeHost, failed: &[u32]) -> u8 {
    command::main(&arguments, &Node(host), failed)
}

#[wasm_bindgen]
extern "C" {
    pub type NodeHost;

    #[wasm_bindgen(method)]
    fn folder(this: &NodeHost) -> String;
    #[wasm_bindgen(method)]
    fn absolute(this: &NodeHost, path: &str) -> String;
    #[wasm_bindgen(method, catch)]
    fn list(this: &NodeHost, path: &str) -> Result<String, js_sys::Error>;
    #[wasm_bindgen(method, catch)]
    fn read(this: &NodeHost, path: &str) -> Result<Vec<u8>, js_sys::Error>;
    #[wasm_bindgen(method, catch)]
    fn write(this: &NodeHost, path: &str, text: &str, appends: bool) -> Result<(), js_sys::Error>;
    #[wasm_bindgen(method, catch)]
    fn remove(this: &NodeHost, path: &str) -> Result<(), js_sys::Error>;
    #[wasm_bindgen(method)]
    fn print(this: &NodeHost, text: &str);
    #[wasm_bindgen(method)]
    fn log(this: &NodeHost, text: &str);
    #[wasm_bindgen(method)]
    fn begin(this: &NodeHost, student: u32);
    #[wasm_bindgen(method, catch, js_name = temporaryFolder)]
    fn temporary_folder(
        this: &NodeHost,
        user: Option<u32>,
        group: Option<u32>,
    ) -> Result<String, js_sys::Error>;
    #[wasm_bindgen(method, catch)]
    fn execute(this: &NodeHost, json: &str) -> Result<String, js_sys::Error>;
}

struct Node(NodeHost);

impl Host for Node {
    fn folder(&self) -> String {
        self.0.folder()
    }

    fn absolute(&self, path: &str) -> String {
        self.0.absolute(path)
    }

    fn list(&self, path: &str) -> Result<Vec<(String, u64)>, String> {
        let json = self.0.list(path).map_err(failure(path, "read"))?;
        Ok(serde_json::from_str(&json).expect("the script is of this release"))
    }

    fn read(&self, path: &str) -> Result<Vec<u8>, String> {
        self.0.read(path).map_err(failure(path, "read"))
    }

    fn write(&self, path: &str, text: &str, appends: bool) -> Result<(), String> {
        self.0.write(path, text, appends).map_err(failure(path, "written"))
    }

    fn remove(&self, path: &str) -> Result<(), String> {
        self.0.remove(path).map_err(failure(path, "removed"))
    }

    fn print(&self, text: &str) {
        self.0.print(text);
    }

    fn log(&self, text: &str) {
        self.0.log(text);
    }

    fn begin(&self, student: u32) {
        self.0.begin(student);
    }

    fn temporary_folder(&self, owner: Option<User>) -> Result<String, String> {
        let (user, group) = owner.unzip();
        self.0.temporary_folder(user, group).map_err(failure("A temporary folder", "made"))
    }

    fn execute(&self, command: &Execution) -> Result<Executed, String> {
        let json = serde_json::to_string(command).expect("it is plain data");
        let json = self.0.execute(&json).map_err(failure(command.program, "started"))?;
        Ok(serde_json::from_str(&json).expect("the script is of this release"))
    }
}

fn failure(subject: &str, verb: &str) -> impl FnOnce(js_sys::Error) -> String {
    move |error| match String::from(error.message()) {
        message if message.starts_with("ENOENT") => format!("There is no {subject}."),
        message => {
            format!("{subject} could not be {verb}. If another program has it open, close that. ({message})")
        }
    }
}
