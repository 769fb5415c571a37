//! Arguments, then the command line or the window.

// Windows opens no console window for such a program.
#![windows_subsystem = "windows"]

use std::{error::Error, process::ExitCode};

use pegs_and_pairs::internal::{
    cli::{self, Arguments},
    gui,
};

fn main() -> ExitCode {
    #[cfg(windows)]
    attach_console();
    let arguments = match Arguments::read() {
        Ok(arguments) => arguments,
        Err(status) => return status,
    };
    match run(&arguments) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            cli::print_error(error);
            ExitCode::FAILURE
        }
    }
}

fn run(arguments: &Arguments) -> Result<(), Box<dyn Error>> {
    if let Some(launch) = arguments.run()? {
        gui::run(&launch, arguments.data_folder().as_deref())?;
    }
    Ok(())
}

/// Lets the subcommands print to the terminal that started them. Output that is redirected stays so.
#[cfg(windows)]
fn attach_console() {
    use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
    // SAFETY: the call takes no pointer. With no terminal it fails, and nothing is printed.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
}
