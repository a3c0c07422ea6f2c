//! `lianliankan document`: prints the man page or a shell's completions, for scripts/install.

use std::io::Write;

use clap_complete::Shell;

use super::failure::Failure;

#[derive(clap::Args)]
pub struct Arguments {
    /// Print this shell's completions instead of the man page
    shell: Option<Shell>,
}

pub fn run(arguments: &Arguments, mut command: clap::Command, out: &mut impl Write) -> Result<(), Failure> {
    let Some(shell) = arguments.shell else { return write_man_page(command, out) };
    // The generator panics if it cannot write, so it writes to memory.
    let mut script = Vec::new();
    let name = command.get_name().to_owned();
    clap_complete::generate(shell, &mut command, name, &mut script);
    Ok(out.write_all(&script)?)
}

/// Writes one man page, with a section for each command.
fn write_man_page(command: clap::Command, out: &mut impl Write) -> Result<(), Failure> {
    let page = clap_mangen::Man::new(command.clone()).section("6").manual("Games");
    page.render_title(out)?;
    page.render_name_section(out)?;
    page.render_synopsis_section(out)?;
    page.render_description_section(out)?;
    page.render_options_section(out)?;
    for subcommand in command.get_subcommands().filter(|subcommand| !subcommand.is_hide_set()) {
        let about = subcommand.get_about().map(ToString::to_string).unwrap_or_default();
        writeln!(out, ".SH \"lianliankan {}\"\n{about}.", subcommand.get_name())?;
        let mut options = Vec::new();
        clap_mangen::Man::new(subcommand.clone()).render_options_section(&mut options)?;
        out.write_all(String::from_utf8_lossy(&options).replace(".SH OPTIONS\n", "").as_bytes())?;
    }
    Ok(())
}
