//! Compiles `ui/`.

fn main() -> Result<(), slint_build::CompileError> {
    let config = slint_build::CompilerConfiguration::new()
        .with_style("fluent".into())
        // Lets the tests find elements by their accessible names.
        .with_debug_info(true);
    slint_build::compile_with_config("ui/app-window.slint", config)
}
