//! `generate`: the man page and the completions, from the same definitions as `--help`.

use std::io::{self, Write};

use clap::{Args, Command, CommandFactory, ValueEnum};
use clap_complete::Shell;
use clap_mangen::Man;

use super::Arguments;

#[derive(Debug, Args)]
pub struct Generate {
    what: Output,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Output {
    Man,
    Bash,
    Zsh,
    Fish,
}

impl Generate {
    pub fn run(&self, out: &mut impl Write) -> io::Result<()> {
        let mut command = Arguments::command();
        let shell = match self.what {
            Output::Man => return man_page(command, out),
            Output::Bash => Shell::Bash,
            Output::Zsh => Shell::Zsh,
            Output::Fish => Shell::Fish,
        };
        // Not straight to `out`: clap_complete panics when a write fails.
        let mut script = Vec::new();
        clap_complete::generate(shell, &mut command, env!("CARGO_PKG_NAME"), &mut script);
        out.write_all(&script)
    }
}

/// One page for all commands, where clap_mangen would make one for each.
fn man_page(command: Command, out: &mut impl Write) -> io::Result<()> {
    let page = Man::new(command.clone()).section("6");
    page.render_title(out)?;
    page.render_name_section(out)?;
    page.render_synopsis_section(out)?;
    page.render_options_section(out)?;
    subcommands(&command, "", out)?;
    writeln!(
        out,
        ".SH EXIT STATUS\n0: done. 1: the input is wrong, or the job failed. 2: a wrong call."
    )
}

fn subcommands(parent: &Command, path: &str, out: &mut impl Write) -> io::Result<()> {
    for command in parent.get_subcommands() {
        let path = format!("{path}{}", command.get_name());
        writeln!(out, ".SH \"COMMAND: {path}\"\n{}", command.get_about().unwrap_or_default())?;
        let mut options = Vec::new();
        Man::new(command.clone().disable_help_flag(true)).render_options_section(&mut options)?;
        for line in String::from_utf8_lossy(&options).lines() {
            if !line.starts_with(".SH") {
                writeln!(out, "{line}")?;
            }
        }
        subcommands(command, &format!("{path} "), out)?;
    }
    Ok(())
}
