//! The `hoofprint` command.

fn main() -> std::process::ExitCode {
    hoofprint::cli::main()
}
