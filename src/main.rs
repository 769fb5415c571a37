//! Arguments, then the command line or the window.

// Windows opens no console window for such a program.
#![windows_subsystem = "windows"]

use std::{fmt::Display, process::ExitCode};

use pegs_and_pairs::internal::{
    Rationed,
    cli::{self, Arguments},
    gui, import,
};

#[global_allocator]
static ALLOCATOR: Rationed = Rationed::new();

fn main() -> ExitCode {
    import::serve_as_child(&ALLOCATOR);
    #[cfg(windows)]
    let has_terminal = attach_console();
    let arguments = match Arguments::read() {
        Ok(arguments) => arguments,
        Err(status) => return status,
    };
    let launch = match arguments.run() {
        Ok(Some(launch)) => launch,
        Ok(None) => return ExitCode::SUCCESS,
        Err(error) => return fail(error),
    };
    let Err(error) = gui::run(&launch, arguments.data_folder().as_deref()) else {
        return ExitCode::SUCCESS;
    };
    // After a double click, standard error goes nowhere.
    #[cfg(windows)]
    if !has_terminal {
        rfd::MessageDialog::new()
            .set_level(rfd::MessageLevel::Error)
            .set_title("Pegs & Pairs")
            .set_description(format!("Error: {error}."))
            .show();
    }
    fail(error)
}

fn fail(error: impl Display) -> ExitCode {
    cli::print_error(error);
    ExitCode::FAILURE
}

/// Lets the subcommands print to the terminal that started them. Output that is redirected stays so.
/// Returns whether there is such a terminal.
#[cfg(windows)]
fn attach_console() -> bool {
    use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
    // SAFETY: the call takes no pointer. With no terminal it fails, and nothing is printed.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) != 0 }
}
