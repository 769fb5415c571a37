//! Arguments, then the command line or the window.

use std::{error::Error, io::Write, process::ExitCode};

use pegs_and_pairs::{cli::Arguments, gui};

fn main() -> ExitCode {
    let arguments = match Arguments::read() {
        Ok(arguments) => arguments,
        Err(status) => return status,
    };
    match run(&arguments) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            // With standard error closed, the status is all that can be told.
            let _ = writeln!(std::io::stderr(), "error: {error}");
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
